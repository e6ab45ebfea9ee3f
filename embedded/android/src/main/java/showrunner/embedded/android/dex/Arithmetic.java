package showrunner.embedded.android.dex;

import com.googlecode.d2j.node.insn.Stmt2R1NNode;
import com.googlecode.d2j.node.insn.Stmt2RNode;
import com.googlecode.d2j.reader.Op;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;

/** Translates the statements that compute with numbers. Their names say what they do, as ADD_INT_LIT8 does. */
record Arithmetic(InstructionAdapter out, Registers registers) {
    private static final Map<String, Type> TYPES = Map.of(
            "BYTE",
            Type.BYTE_TYPE,
            "CHAR",
            Type.CHAR_TYPE,
            "SHORT",
            Type.SHORT_TYPE,
            "INT",
            Type.INT_TYPE,
            "LONG",
            Type.LONG_TYPE,
            "FLOAT",
            Type.FLOAT_TYPE,
            "DOUBLE",
            Type.DOUBLE_TYPE);

    void ofThree(Op op, int result, int left, int right) {
        String[] words = op.name().split("_");
        Type type = type(words[1]);
        registers.load(left, type);
        registers.load(right, words[0].contains("SH") ? Type.INT_TYPE : type);
        operate(words[0], type);
        registers.store(result, words[0].startsWith("CMP") ? Type.INT_TYPE : type);
    }

    void ofTwo(Stmt2RNode statement) {
        String[] words = statement.op.name().split("_");
        if (words[words.length - 1].equals("2ADDR")) {
            ofThree(statement.op, statement.a, statement.a, statement.b);
            return;
        }
        Type result = type(words[words.length - 1]);
        Type operand = words[1].equals("TO") ? type(words[0]) : result;
        registers.load(statement.b, operand);
        switch (words[0]) {
            case "NEG" -> out.neg(result);
            case "NOT" -> {
                out.iconst(-1);
                out.cast(Type.INT_TYPE, result);
                out.xor(result);
            }
            default -> out.cast(operand, result);
        }
        registers.store(statement.a, result);
    }

    void withLiteral(Stmt2R1NNode statement) {
        String operation = statement.op.name().split("_")[0];
        registers.load(statement.srcReg, Type.INT_TYPE);
        out.iconst(statement.content);
        if (operation.equals("RSUB")) {
            out.swap();
        }
        operate(operation, Type.INT_TYPE);
        registers.store(statement.distReg, Type.INT_TYPE);
    }

    private void operate(String operation, Type type) {
        switch (operation) {
            case "ADD" -> out.add(type);
            case "SUB", "RSUB" -> out.sub(type);
            case "MUL" -> out.mul(type);
            case "DIV" -> out.div(type);
            case "REM" -> out.rem(type);
            case "AND" -> out.and(type);
            case "OR" -> out.or(type);
            case "XOR" -> out.xor(type);
            case "SHL" -> out.shl(type);
            case "SHR" -> out.shr(type);
            case "USHR" -> out.ushr(type);
            case "CMPL" -> out.cmpl(type);
            case "CMPG" -> out.cmpg(type);
            case "CMP" -> out.visitInsn(Opcodes.LCMP);
            default -> throw new IllegalArgumentException("no such operation: " + operation);
        }
    }

    private static Type type(String word) {
        return Objects.requireNonNull(TYPES.get(word), word);
    }
}
