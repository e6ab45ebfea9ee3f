package showrunner.embedded.android.dex;

import com.googlecode.d2j.Method;
import com.googlecode.dex2jar.ir.IrMethod;
import com.googlecode.dex2jar.ir.expr.InvokeExpr;
import com.googlecode.dex2jar.ir.expr.Local;
import com.googlecode.dex2jar.ir.expr.NewExpr;
import com.googlecode.dex2jar.ir.expr.Value;
import com.googlecode.dex2jar.ir.stmt.Stmt;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * R8 may allocate a class and call the constructor of its superclass on it. dex2jar then allocates the superclass. So
 * both names are carried through the translation joined as one, and parted afterwards. An unverified JVM runs the result.
 */
final class InlinedConstructors {
    private static final String JOINT = "$constructedAs$";

    private InlinedConstructors() {}

    /** Takes a method in which each local is assigned once. */
    static void mark(IrMethod method) {
        Map<Value, Value> assigned = new HashMap<>();
        for (Stmt statement : method.stmts) {
            if (statement.st == Stmt.ST.ASSIGN && statement.getOp1() instanceof Local local) {
                assigned.put(local, statement.getOp2());
            }
        }
        for (Stmt statement : method.stmts) {
            Value value = statement.st == Stmt.ST.ASSIGN ? statement.getOp2() : statement.getOp();
            if (value instanceof InvokeExpr call
                    && call.vt == Value.VT.INVOKE_SPECIAL
                    && call.getName().equals("<init>")) {
                Value receiver = call.getOps()[0];
                for (int hops = 0; hops < assigned.size() && assigned.containsKey(receiver); hops++) {
                    receiver = assigned.get(receiver);
                }
                if (receiver instanceof NewExpr allocation && !allocation.type.equals(call.getOwner())) {
                    String joined = allocation.type.replace(";", JOINT)
                            + call.getOwner().substring(1);
                    call.method = new Method(joined, "<init>", call.getProto());
                }
            }
        }
    }

    static void restore(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof TypeInsnNode use && use.desc.contains(JOINT)) {
                String allocated = use.desc.substring(0, use.desc.indexOf(JOINT));
                use.desc = use.desc.endsWith(";") ? allocated + ";" : allocated;
            } else if (instruction instanceof MethodInsnNode call && call.owner.contains(JOINT)) {
                call.owner = call.owner.substring(call.owner.indexOf(JOINT) + JOINT.length());
            }
        }
    }
}
