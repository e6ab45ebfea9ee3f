package showrunner.benchmarks.faults;

import java.util.regex.Pattern;
import org.jf.dexlib2.AccessFlags;
import org.jf.dexlib2.Opcode;
import org.jf.dexlib2.builder.MutableMethodImplementation;
import org.jf.dexlib2.builder.instruction.BuilderInstruction10x;
import org.jf.dexlib2.builder.instruction.BuilderInstruction11n;
import org.jf.dexlib2.builder.instruction.BuilderInstruction11x;
import org.jf.dexlib2.iface.Method;

/** A click handler returns at once, and says that it has dealt with the click. */
final class EarlyReturn implements Rewrite {
    private static final Pattern HANDLER = Pattern.compile("on\\w*(Click|Clicked|ItemSelected)");

    @Override
    public boolean fits(CodePlace place) {
        Method method = place.method();
        boolean listener = HANDLER.matcher(method.getName()).matches()
                && method.getReturnType().matches("[VZ]");
        // Compose has lambdas for listeners, which hand a click on to a command of the view model.
        boolean command = method.getDefiningClass().endsWith("ViewModel;")
                && AccessFlags.PUBLIC.isSet(method.getAccessFlags())
                && !AccessFlags.STATIC.isSet(method.getAccessFlags())
                && !AccessFlags.CONSTRUCTOR.isSet(method.getAccessFlags())
                && method.getReturnType().equals("V");
        return place.at() == 0 && (listener || command);
    }

    @Override
    public void apply(CodePlace place, MutableMethodImplementation code) {
        if (place.method().getReturnType().equals("V")) {
            code.addInstruction(0, new BuilderInstruction10x(Opcode.RETURN_VOID));
        } else {
            code.addInstruction(0, new BuilderInstruction11n(Opcode.CONST_4, 0, 1));
            code.addInstruction(1, new BuilderInstruction11x(Opcode.RETURN, 0));
        }
    }
}
