package showrunner.embedded.android.dex;

import com.googlecode.d2j.DexLabel;
import com.googlecode.d2j.node.DexCodeNode;
import com.googlecode.d2j.node.TryCatchNode;
import com.googlecode.d2j.node.insn.BaseSwitchStmtNode;
import com.googlecode.d2j.node.insn.DexLabelStmtNode;
import com.googlecode.d2j.node.insn.DexStmtNode;
import com.googlecode.d2j.node.insn.JumpStmtNode;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The ways through the statements of one dex method. */
final class Flow {
    final List<DexStmtNode> statements;
    private final Map<DexLabel, Integer> places = new IdentityHashMap<>();
    private final @Nullable TryCatchNode[] guards;

    Flow(DexCodeNode code) {
        statements = code.stmts;
        for (int i = 0; i < statements.size(); i++) {
            if (statements.get(i) instanceof DexLabelStmtNode mark) {
                places.put(mark.label, i);
            }
        }
        guards = new TryCatchNode[statements.size()];
        for (TryCatchNode guard : Objects.requireNonNullElse(code.tryStmts, List.<TryCatchNode>of())) {
            Arrays.fill(guards, place(guard.start), place(guard.end), guard);
        }
    }

    int place(DexLabel label) {
        return places.getOrDefault(label, statements.size());
    }

    /** What catches the statement's exceptions, if it can throw any. */
    @Nullable
    TryCatchNode guard(int place) {
        DexStmtNode statement = statements.get(place);
        return statement.op != null && statement.op.canThrow() ? guards[place] : null;
    }

    boolean continues(int place) {
        DexStmtNode statement = statements.get(place);
        return place + 1 < statements.size() && (statement.op == null || statement.op.canContinue());
    }

    List<DexLabel> jumps(int place) {
        DexStmtNode statement = statements.get(place);
        if (statement instanceof BaseSwitchStmtNode choice) {
            return List.of(choice.labels);
        }
        return statement instanceof JumpStmtNode jump ? List.of(jump.label) : List.of();
    }

    /** The nearest statement in that direction that is not a label. */
    DexStmtNode neighbour(int place, int step) {
        int at = place + step;
        while (statements.get(at).op == null && at + step >= 0 && at + step < statements.size()) {
            at += step;
        }
        return statements.get(at);
    }
}
