package showrunner.benchmarks.faults;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jf.dexlib2.Opcode;
import org.jf.dexlib2.builder.BuilderInstruction;
import org.jf.dexlib2.builder.MutableMethodImplementation;
import org.jf.dexlib2.builder.instruction.BuilderInstruction12x;
import org.jf.dexlib2.builder.instruction.BuilderInstruction21t;
import org.jf.dexlib2.builder.instruction.BuilderInstruction22t;
import org.jf.dexlib2.builder.instruction.BuilderInstruction23x;

/** A comparison or an arithmetic operator becomes its opposite. Tests for null stay, since those only give crashes. */
final class FlippedOperator implements Rewrite {
    private static final Map<String, String> OPPOSITES = Map.ofEntries(
            Map.entry("if-eq", "if-ne"),
            Map.entry("if-ne", "if-eq"),
            Map.entry("if-lt", "if-ge"),
            Map.entry("if-ge", "if-lt"),
            Map.entry("if-gt", "if-le"),
            Map.entry("if-le", "if-gt"),
            Map.entry("add-", "sub-"),
            Map.entry("sub-", "add-"),
            Map.entry("mul-", "div-"),
            Map.entry("div-", "mul-"));

    @Override
    public boolean fits(CodePlace place) {
        String name = place.instruction().getOpcode().name;
        return !name.equals("if-eqz")
                && !name.equals("if-nez")
                && !name.contains("/lit")
                && OPPOSITES.keySet().stream().anyMatch(name::startsWith);
    }

    @Override
    public void apply(CodePlace place, MutableMethodImplementation code) {
        BuilderInstruction old = code.getInstructions().get(place.at());
        code.replaceInstruction(place.at(), with(opposite(old.getOpcode()).orElseThrow(), old));
    }

    private static Optional<Opcode> opposite(Opcode opcode) {
        return OPPOSITES.entrySet().stream()
                .filter(pair -> opcode.name.startsWith(pair.getKey()))
                .map(pair -> opcode.name.replace(pair.getKey(), pair.getValue()))
                .flatMap(name -> Stream.of(Opcode.values()).filter(other -> other.name.equals(name)))
                .findFirst();
    }

    private static BuilderInstruction with(Opcode opcode, BuilderInstruction old) {
        if (old instanceof BuilderInstruction21t test) {
            return new BuilderInstruction21t(opcode, test.getRegisterA(), test.getTarget());
        }
        if (old instanceof BuilderInstruction22t test) {
            return new BuilderInstruction22t(opcode, test.getRegisterA(), test.getRegisterB(), test.getTarget());
        }
        if (old instanceof BuilderInstruction12x sum) {
            return new BuilderInstruction12x(opcode, sum.getRegisterA(), sum.getRegisterB());
        }
        var sum = (BuilderInstruction23x) old;
        return new BuilderInstruction23x(opcode, sum.getRegisterA(), sum.getRegisterB(), sum.getRegisterC());
    }
}
