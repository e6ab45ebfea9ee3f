package showrunner.embedded.android.dex;

import static showrunner.embedded.android.dex.Registers.OBJECT;

import com.googlecode.d2j.node.insn.FillArrayDataStmtNode;
import com.googlecode.d2j.node.insn.FilledNewArrayStmtNode;
import com.googlecode.d2j.node.insn.Stmt3RNode;
import java.lang.reflect.Array;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;

/** Translates the statements that read, write and fill arrays. */
record ArrayAccess(InstructionAdapter out, Registers registers) {
    private static final String HOOK = Redirections.HOOKS + "Elements";
    /** At four characters an element and three bytes a character, this many fit in a string constant. */
    private static final int ELEMENTS_A_STRING = 5000;

    void element(Stmt3RNode statement) {
        boolean reads = statement.op.name().startsWith("AGET");
        Type type = switch (statement.op.name().substring("AGET".length())) {
            case "_WIDE" -> Type.LONG_TYPE;
            case "_OBJECT" -> OBJECT;
            case "_BOOLEAN", "_BYTE" -> Type.BYTE_TYPE;
            case "_CHAR" -> Type.CHAR_TYPE;
            case "_SHORT" -> Type.SHORT_TYPE;
            default -> Type.INT_TYPE;
        };
        boolean mayBeFloating = type.equals(Type.INT_TYPE) || type.equals(Type.LONG_TYPE);
        registers.load(statement.b, OBJECT);
        registers.load(statement.c, Type.INT_TYPE);
        if (!reads) {
            registers.load(statement.a, type);
        }
        if (mayBeFloating && reads) {
            String name = type.getSize() == 2 ? "getWide" : "get";
            out.invokestatic(HOOK, name, Type.getMethodDescriptor(type, OBJECT, Type.INT_TYPE), false);
        } else if (mayBeFloating) {
            out.invokestatic(HOOK, "set", Type.getMethodDescriptor(Type.VOID_TYPE, OBJECT, Type.INT_TYPE, type), false);
        } else if (reads) {
            out.aload(type);
        } else {
            out.astore(type);
        }
        if (reads) {
            registers.store(statement.a, type);
        }
    }

    /** Leaves the array on the stack. */
    void create(FilledNewArrayStmtNode statement) {
        Type element = Type.getType(statement.type.substring(1));
        out.iconst(statement.args.length);
        out.newarray(element);
        for (int i = 0; i < statement.args.length; i++) {
            out.dup();
            out.iconst(i);
            registers.load(statement.args[i], element);
            out.astore(element);
        }
    }

    /** The data go into strings, since an instruction for each element may not fit in a method. */
    void fill(FillArrayDataStmtNode statement) {
        int length = Array.getLength(statement.array);
        int width = statement.array instanceof long[] ? 4 : statement.array instanceof int[] ? 2 : 1;
        for (int from = 0; from < length; from += ELEMENTS_A_STRING) {
            var data = new StringBuilder();
            for (int i = from; i < Math.min(length, from + ELEMENTS_A_STRING); i++) {
                for (int part = 0; part < width; part++) {
                    data.append((char) (Array.getLong(statement.array, i) >> (Character.SIZE * part)));
                }
            }
            registers.load(statement.ra, OBJECT);
            out.iconst(from);
            out.iconst(width);
            out.aconst(data.toString());
            out.invokestatic(HOOK, "fill", "(Ljava/lang/Object;IILjava/lang/String;)V", false);
        }
    }
}
