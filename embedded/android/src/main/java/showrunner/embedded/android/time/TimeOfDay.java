package showrunner.embedded.android.time;

import android.os.SystemClock;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.robolectric.internal.bytecode.Interceptor;
import org.robolectric.internal.bytecode.MethodRef;
import org.robolectric.internal.bytecode.MethodSignature;
import org.robolectric.util.Function;

/** Answers the framework's {@code System.currentTimeMillis()} with today's date, where Robolectric says 1970. */
public final class TimeOfDay extends Interceptor {
    /** Static, because Robolectric makes an interceptor of its own for each call site. */
    private static volatile long bootTime;

    public TimeOfDay() {
        super(new MethodRef(System.class, "nanoTime"), new MethodRef(System.class, "currentTimeMillis"));
    }

    static void set(long millis) {
        bootTime = millis - SystemClock.uptimeMillis();
    }

    static long currentTimeMillis() {
        return bootTime + SystemClock.uptimeMillis();
    }

    static long nanoTime() {
        return SystemClock.uptimeNanos();
    }

    @Override
    public MethodHandle getMethodHandle(String name, MethodType type)
            throws NoSuchMethodException, IllegalAccessException {
        return MethodHandles.lookup().findStatic(TimeOfDay.class, name, MethodType.methodType(long.class));
    }

    @Override
    public Function<Object, Object> handle(MethodSignature signature) {
        return (caller, receiver, arguments) ->
                signature.methodName.equals("nanoTime") ? nanoTime() : currentTimeMillis();
    }
}
