package showrunner.benchmarks.faults;

import java.util.List;
import java.util.Set;
import org.jf.dexlib2.Opcode;
import org.jf.dexlib2.builder.MutableMethodImplementation;
import org.jf.dexlib2.builder.instruction.BuilderInstruction21t;
import org.jf.dexlib2.builder.instruction.BuilderInstruction3rc;
import org.jf.dexlib2.immutable.reference.ImmutableMethodReference;

/** An activity or a fragment empties the state that it saved before it reads it. */
final class ClearedState implements Rewrite {
    private static final String BUNDLE = "Landroid/os/Bundle;";
    private static final Set<String> RESTORING = Set.of("onCreate", "onRestoreInstanceState");

    @Override
    public boolean fits(CodePlace place) {
        return place.at() == 0
                && RESTORING.contains(place.method().getName())
                && place.method().getParameterTypes().equals(List.of(BUNDLE));
    }

    @Override
    public void apply(CodePlace place, MutableMethodImplementation code) {
        int state = code.getRegisterCount() - 1;
        var clear = new ImmutableMethodReference(BUNDLE, "clear", List.of(), "V");
        code.addInstruction(0, new BuilderInstruction3rc(Opcode.INVOKE_VIRTUAL_RANGE, state, 1, clear));
        code.addInstruction(0, new BuilderInstruction21t(Opcode.IF_EQZ, state, code.newLabelForIndex(1)));
    }
}
