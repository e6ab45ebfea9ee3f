package showrunner.embedded.android.dex;

import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Dex code does not say whether a static or super call goes to an interface, and the JVM insists on knowing. */
final class InterfaceCalls {
    private final Map<String, Boolean> interfaces = new HashMap<>();
    private final DexClasses classes;

    InterfaceCalls(DexClasses classes) {
        this.classes = classes;
    }

    void mark(ClassNode type, MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof MethodInsnNode call
                    && (call.getOpcode() == Opcodes.INVOKESTATIC
                            || (call.getOpcode() == Opcodes.INVOKESPECIAL && !call.name.equals("<init>")))) {
                call.itf = interfaces.computeIfAbsent(call.owner, this::isInterface);
                boolean toSuper = call.getOpcode() == Opcodes.INVOKESPECIAL && !call.owner.equals(type.name);
                if (call.itf && toSuper && !type.interfaces.contains(call.owner)) {
                    // The JVM allows such a call only to an interface that the class names itself.
                    type.interfaces.add(call.owner);
                }
            }
        }
    }

    private boolean isInterface(String name) {
        int access = classes.outline(name)
                .map(type -> type.access)
                .or(() -> AppCode.platform(name).map(InterfaceCalls::access))
                .orElse(0);
        return (access & Opcodes.ACC_INTERFACE) != 0;
    }

    private static int access(byte[] classFile) {
        // ASM refuses class files newer than itself, and a JDK's own may be. The flags are where they always were.
        classFile[Translation.MAJOR_VERSION_AT] = Opcodes.V1_8;
        return new ClassReader(classFile).getAccess();
    }
}
