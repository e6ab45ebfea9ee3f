package showrunner.embedded.android.dex;

import static showrunner.embedded.android.dex.Registers.OBJECT;

import com.googlecode.d2j.DexLabel;
import com.googlecode.d2j.node.DexDebugNode;
import com.googlecode.d2j.node.DexMethodNode;
import com.googlecode.d2j.node.TryCatchNode;
import com.googlecode.d2j.node.insn.BaseSwitchStmtNode;
import com.googlecode.d2j.node.insn.DexLabelStmtNode;
import com.googlecode.d2j.node.insn.DexStmtNode;
import com.googlecode.d2j.node.insn.JumpStmtNode;
import com.googlecode.d2j.node.insn.PackedSwitchStmtNode;
import com.googlecode.d2j.node.insn.SparseSwitchStmtNode;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import org.objectweb.asm.tree.MethodNode;

/**
 * Translates a method's code statement by statement, for a JVM that does not verify. dex2jar rebuilds expressions and
 * infers types so that the result would verify, which takes many times as long and undoes constructors that R8 inlined.
 */
final class MethodBody {
    /** In the order of the JVM's opcodes. */
    private static final List<String> COMPARISONS = List.of("EQ", "NE", "LT", "GE", "GT", "LE");

    private final Map<DexLabel, Label> labels = new IdentityHashMap<>();
    private final Map<DexLabel, Label> catchers = new IdentityHashMap<>();
    private final Map<DexLabel, Integer> lines = new IdentityHashMap<>();
    private final InstructionAdapter out;
    private final Registers registers;
    private final Flow flow;
    private final References references;
    private final Statements statements;
    private @Nullable Label guardedUntil;

    private MethodBody(DexMethodNode source, MethodNode target) {
        out = new InstructionAdapter(target);
        registers = new Registers(out);
        flow = new Flow(source.codeNode);
        var parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.desc)));
        if ((source.access & Opcodes.ACC_STATIC) == 0) {
            parameters.add(0, OBJECT);
        }
        references =
                new References(flow, registers.receive(source.codeNode.totalRegister, parameters.toArray(Type[]::new)));
        statements = new Statements(out, registers, flow, references, Type.getReturnType(target.desc));
        DexDebugNode debug = source.codeNode.debugNode;
        for (var note : debug == null || debug.debugNodes == null ? List.of() : debug.debugNodes) {
            if (note instanceof DexDebugNode.DexDebugOpNode.LineNumber number) {
                lines.put(number.label, number.line);
            }
        }
    }

    static void translate(DexMethodNode source, MethodNode target) {
        new MethodBody(source, target).write();
    }

    private void write() {
        writeCatchers();
        for (int place = 0; place < flow.statements.size(); place++) {
            DexStmtNode statement = flow.statements.get(place);
            if (statement instanceof DexLabelStmtNode mark) {
                endGuard();
                mark(place, mark.label);
            } else if (references.isReached(place)) {
                write(place, statement);
            }
        }
        endGuard();
        // Dex code may end in a call that its compiler knew never to return.
        out.aconst(null);
        out.athrow();
    }

    private void write(int place, DexStmtNode statement) {
        if (statement instanceof JumpStmtNode jump) {
            endGuard();
            jump(place, jump);
        } else if (statement instanceof BaseSwitchStmtNode choice) {
            endGuard();
            choose(choice);
        } else {
            beginGuard(flow.guard(place));
            statements.translate(place);
        }
    }

    private void mark(int place, DexLabel label) {
        out.mark(label(label));
        Integer line = lines.get(label);
        if (line != null && references.isReached(place)) {
            out.visitLineNumber(line & 0xFFFF, label(label));
        }
    }

    /** A dex handler may be jumped to as well, and need not take its exception, so each gets an entrance that does. */
    private void writeCatchers() {
        var body = new Label();
        for (int place = 0; place < flow.statements.size(); place++) {
            TryCatchNode guard = references.isReached(place) ? flow.guard(place) : null;
            for (DexLabel handler : guard == null ? new DexLabel[0] : guard.handler) {
                if (catchers.isEmpty()) {
                    out.goTo(body);
                }
                if (!catchers.containsKey(handler)) {
                    out.mark(catchers.computeIfAbsent(handler, unseen -> new Label()));
                    registers.store(Registers.CAUGHT, OBJECT);
                    out.goTo(label(handler));
                }
            }
        }
        out.mark(body);
    }

    /** A guard covers straight code from a statement that can throw, so that what its handlers read has been set. */
    private void beginGuard(@Nullable TryCatchNode guard) {
        if (guard != null && guardedUntil == null) {
            var start = new Label();
            guardedUntil = new Label();
            for (int i = 0; i < guard.handler.length; i++) {
                String caught = guard.type[i] == null
                        ? null
                        : Type.getType(guard.type[i]).getInternalName();
                out.visitTryCatchBlock(start, guardedUntil, catchers.get(guard.handler[i]), caught);
            }
            out.mark(start);
            out.nop();
        }
    }

    private void endGuard() {
        if (guardedUntil != null) {
            out.mark(guardedUntil);
            guardedUntil = null;
        }
    }

    private void jump(int place, JumpStmtNode jump) {
        String name = jump.op.name();
        if (name.startsWith("GOTO")) {
            out.goTo(label(jump.label));
            return;
        }
        int comparison = COMPARISONS.indexOf(name.substring("IF_".length(), "IF_EQ".length()));
        boolean withZero = name.endsWith("Z");
        boolean ofReferences = comparison <= 1
                && (references.origin(place, jump.a) != null
                        || (!withZero && references.origin(place, jump.b) != null));
        registers.load(jump.a, ofReferences ? OBJECT : Type.INT_TYPE);
        if (withZero) {
            out.visitJumpInsn((ofReferences ? Opcodes.IFNULL : Opcodes.IFEQ) + comparison, label(jump.label));
        } else {
            registers.load(jump.b, ofReferences ? OBJECT : Type.INT_TYPE);
            out.visitJumpInsn((ofReferences ? Opcodes.IF_ACMPEQ : Opcodes.IF_ICMPEQ) + comparison, label(jump.label));
        }
    }

    private void choose(BaseSwitchStmtNode choice) {
        var otherwise = new Label();
        Label[] cases = Stream.of(choice.labels).map(this::label).toArray(Label[]::new);
        registers.load(choice.a, Type.INT_TYPE);
        if (choice instanceof PackedSwitchStmtNode packed && cases.length > 0) {
            out.tableswitch(packed.firstCase, packed.firstCase + cases.length - 1, otherwise, cases);
        } else {
            out.lookupswitch(
                    otherwise, choice instanceof SparseSwitchStmtNode sparse ? sparse.cases : new int[0], cases);
        }
        out.mark(otherwise);
    }

    private Label label(DexLabel label) {
        return labels.computeIfAbsent(label, unseen -> new Label());
    }
}
