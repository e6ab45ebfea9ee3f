package showrunner.embedded.android.dex;

import com.googlecode.d2j.DexLabel;
import com.googlecode.d2j.node.TryCatchNode;
import com.googlecode.d2j.node.insn.ConstStmtNode;
import com.googlecode.d2j.node.insn.DexStmtNode;
import com.googlecode.d2j.node.insn.FieldStmtNode;
import com.googlecode.d2j.node.insn.MethodStmtNode;
import com.googlecode.d2j.node.insn.Stmt1RNode;
import com.googlecode.d2j.node.insn.Stmt2R1NNode;
import com.googlecode.d2j.node.insn.Stmt2RNode;
import com.googlecode.d2j.node.insn.Stmt3RNode;
import com.googlecode.d2j.node.insn.TypeStmtNode;
import com.googlecode.d2j.reader.Op;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Which registers may hold a reference before each statement, since dex compares references and numbers with the same
 * instructions. A reference is described by the field or method that it came from, for the message of a null.
 */
final class References {
    static final String UNKNOWN = "";

    private final Flow flow;
    private final @Nullable String[] @Nullable [] before;
    private final BitSet pending = new BitSet();

    /** @param onEntry for each register, {@link #UNKNOWN} if it starts with a reference, else null */
    References(Flow flow, @Nullable String[] onEntry) {
        this.flow = flow;
        before = new String[flow.statements.size()][];
        merge(0, onEntry);
        for (int place = 0; place >= 0; place = pending.nextSetBit(0)) {
            pending.clear(place);
            follow(place, Objects.requireNonNull(before[place]));
        }
    }

    boolean isReached(int place) {
        return before[place] != null;
    }

    /** Null where the register holds a number. */
    @Nullable
    String origin(int place, int register) {
        return Objects.requireNonNull(before[place])[register];
    }

    private void follow(int place, @Nullable String[] registers) {
        TryCatchNode guard = flow.guard(place);
        for (DexLabel handler : guard == null ? new DexLabel[0] : guard.handler) {
            merge(flow.place(handler), registers);
        }
        flow.jumps(place).forEach(label -> merge(flow.place(label), registers));
        if (flow.continues(place)) {
            @Nullable String[] after = registers;
            int written = written(flow.statements.get(place));
            if (written >= 0) {
                after = registers.clone();
                after[written] = result(place, registers);
            }
            merge(place + 1, after);
        }
    }

    private void merge(int place, @Nullable String[] arriving) {
        @Nullable String[] known = before[place];
        @Nullable String[] merged = known == null ? arriving : known;
        for (int i = 0; known != null && i < known.length; i++) {
            if (arriving[i] != null && !arriving[i].equals(known[i]) && !UNKNOWN.equals(known[i])) {
                merged = merged == known ? known.clone() : merged;
                merged[i] = known[i] == null ? arriving[i] : UNKNOWN;
            }
        }
        if (merged != known) {
            before[place] = merged;
            pending.set(place);
        }
    }

    private @Nullable String result(int place, @Nullable String[] registers) {
        DexStmtNode statement = flow.statements.get(place);
        return switch (statement.op) {
            case MOVE_OBJECT, MOVE_OBJECT_FROM16, MOVE_OBJECT_16 -> registers[((Stmt2RNode) statement).b];
            case IGET_OBJECT, SGET_OBJECT -> ((FieldStmtNode) statement).field.getName();
            case MOVE_RESULT_OBJECT ->
                flow.neighbour(place, -1) instanceof MethodStmtNode call
                        ? Type.getType(call.method.getOwner()).getClassName() + "." + call.method.getName() + "()"
                        : UNKNOWN;
            case AGET_OBJECT, MOVE_EXCEPTION, NEW_INSTANCE, NEW_ARRAY -> UNKNOWN;
            default ->
                statement instanceof ConstStmtNode constant && !(constant.value instanceof Number) ? UNKNOWN : null;
        };
    }

    /** The register that the statement sets, or -1. */
    private static int written(DexStmtNode statement) {
        String name = statement.op == null ? "" : statement.op.name();
        if (name.startsWith("PUT", 1) || statement.op == Op.CHECK_CAST) {
            return -1;
        } else if (statement instanceof Stmt1RNode one) {
            return name.startsWith("MOVE") ? one.a : -1;
        } else if (statement instanceof Stmt2RNode two) {
            return two.a;
        } else if (statement instanceof Stmt3RNode three) {
            return three.a;
        } else if (statement instanceof Stmt2R1NNode literal) {
            return literal.distReg;
        } else if (statement instanceof ConstStmtNode constant) {
            return constant.a;
        } else if (statement instanceof FieldStmtNode access) {
            return access.a;
        }
        return statement instanceof TypeStmtNode typed ? typed.a : -1;
    }
}
