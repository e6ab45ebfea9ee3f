package showrunner.benchmarks.faults;

import java.util.regex.Pattern;
import org.jf.dexlib2.Opcode;
import org.jf.dexlib2.builder.MutableMethodImplementation;
import org.jf.dexlib2.builder.instruction.BuilderInstruction10x;
import org.jf.dexlib2.builder.instruction.BuilderInstruction11n;
import org.jf.dexlib2.builder.instruction.BuilderInstruction11x;

/** A click handler returns at once, and says that it has dealt with the click. */
final class EarlyReturn implements Rewrite {
    private static final Pattern HANDLER = Pattern.compile("on\\w*(Click|Clicked|ItemSelected)");

    @Override
    public boolean fits(CodePlace place) {
        return place.at() == 0
                && HANDLER.matcher(place.method().getName()).matches()
                && place.method().getReturnType().matches("[VZ]");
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
