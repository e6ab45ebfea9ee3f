package showrunner.embedded.android.patches;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.robolectric.internal.bytecode.RobolectricInternals;
import org.robolectric.internal.bytecode.ShadowedObject;

/** Binds a framework method to its shadow or to its own code, for good. It has the signatures of Robolectric's own. */
public final class Linker {
    private Linker() {}

    public static CallSite bootstrapInit(MethodHandles.Lookup caller, String name, MethodType type) {
        return new ConstantCallSite(
                RobolectricInternals.getShadowCreator(caller.lookupClass()).asType(type));
    }

    public static CallSite bootstrapStatic(
            MethodHandles.Lookup caller, String name, MethodType type, MethodHandle real, int isNative)
            throws IllegalAccessException {
        MethodHandle shadow =
                RobolectricInternals.findShadowMethodHandle(caller.lookupClass(), name, type, true, isNative == 1);
        return new ConstantCallSite((shadow == null ? real : shadow).asType(type));
    }

    public static CallSite bootstrap(
            MethodHandles.Lookup caller, String name, MethodType type, MethodHandle real, int isNative)
            throws ReflectiveOperationException {
        Class<?> owner = caller.lookupClass();
        MethodHandle target = RobolectricInternals.findShadowMethodHandle(owner, name, type, false, isNative == 1);
        if (target != null && target.type().parameterType(0) != owner) {
            MethodHandle shadowOf = MethodHandles.lookup()
                    .findVirtual(ShadowedObject.class, "$$robo$getData", MethodType.methodType(Object.class))
                    .asType(MethodType.methodType(target.type().parameterType(0), type.parameterType(0)));
            target = MethodHandles.filterArguments(target, 0, shadowOf);
        }
        return new ConstantCallSite((target == null ? real : target).asType(type));
    }
}
