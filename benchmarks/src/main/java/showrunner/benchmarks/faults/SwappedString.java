package showrunner.benchmarks.faults;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jf.dexlib2.Opcode;
import org.jf.dexlib2.builder.MutableMethodImplementation;
import org.jf.dexlib2.builder.instruction.BuilderInstruction31i;
import org.jf.dexlib2.iface.instruction.formats.Instruction31i;

/** A string resource is replaced by the nearest other one that the same class shows, as by a slip of completion. */
final class SwappedString implements Rewrite {
    private static final int APP_RESOURCES = 0x7f;
    private static final int REACH = 5;
    private static final Pattern SHOWS =
            Pattern.compile(".*;->(getString|getText|setText|setTitle|setMessage|setSummary|makeText)\\(.*");

    @Override
    public boolean fits(CodePlace place) {
        return loadsString(place) && other(place).isPresent();
    }

    @Override
    public void apply(CodePlace place, MutableMethodImplementation code) {
        int register = ((Instruction31i) place.instruction()).getRegisterA();
        code.replaceInstruction(
                place.at(),
                new BuilderInstruction31i(Opcode.CONST, register, other(place).orElseThrow()));
    }

    private static Optional<Integer> other(CodePlace place) {
        int own = id(place);
        return CodePlace.allIn(place.owner())
                .filter(SwappedString::loadsString)
                .map(SwappedString::id)
                .filter(id -> id != own && id >>> Short.SIZE == own >>> Short.SIZE)
                .min(Comparator.comparing(id -> Math.abs(id - own)));
    }

    private static boolean loadsString(CodePlace place) {
        return place.instruction() instanceof Instruction31i constant
                && constant.getOpcode() == Opcode.CONST
                && constant.getNarrowLiteral() >>> 24 == APP_RESOURCES
                && place.onwards(REACH)
                        .filter(later ->
                                !later.called().isEmpty() && later.arguments().contains(constant.getRegisterA()))
                        .limit(1)
                        .anyMatch(call -> SHOWS.matcher(call.called()).matches());
    }

    private static int id(CodePlace place) {
        return ((Instruction31i) place.instruction()).getNarrowLiteral();
    }
}
