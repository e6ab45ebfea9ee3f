package showrunner.benchmarks.faults;

import java.util.regex.Pattern;
import org.jf.dexlib2.Opcode;
import org.jf.dexlib2.builder.MutableMethodImplementation;
import org.jf.dexlib2.builder.instruction.BuilderInstruction10x;
import org.jf.dexlib2.builder.instruction.BuilderInstruction21s;
import org.jf.dexlib2.builder.instruction.BuilderInstruction22x;
import org.jf.dexlib2.iface.instruction.Instruction;
import org.jf.dexlib2.iface.instruction.OneRegisterInstruction;

/** A call is left out. Its result is 1, as for one row written, or the receiver, as in a chain of calls. */
final class SkippedCall implements Rewrite {
    private final Pattern called;

    SkippedCall(String called) {
        this.called = Pattern.compile(called);
    }

    @Override
    public boolean fits(CodePlace place) {
        return called.matcher(place.called()).matches();
    }

    @Override
    public void apply(CodePlace place, MutableMethodImplementation code) {
        Instruction next = place.code().get(place.at() + 1);
        code.replaceInstruction(place.at(), new BuilderInstruction10x(Opcode.NOP));
        if (next.getOpcode().name.startsWith("move-result")) {
            int result = ((OneRegisterInstruction) next).getRegisterA();
            code.replaceInstruction(
                    place.at() + 1,
                    switch (next.getOpcode()) {
                        case MOVE_RESULT_OBJECT ->
                            new BuilderInstruction22x(
                                    Opcode.MOVE_OBJECT_FROM16,
                                    result,
                                    place.arguments().get(0));
                        case MOVE_RESULT_WIDE -> new BuilderInstruction21s(Opcode.CONST_WIDE_16, result, 1);
                        default -> new BuilderInstruction21s(Opcode.CONST_16, result, 1);
                    });
        }
    }
}
