package showrunner.embedded.android.dex;

import static showrunner.embedded.android.dex.Registers.OBJECT;

import com.googlecode.d2j.DexType;
import com.googlecode.d2j.node.insn.ConstStmtNode;
import com.googlecode.d2j.node.insn.DexStmtNode;
import com.googlecode.d2j.node.insn.FieldStmtNode;
import com.googlecode.d2j.node.insn.FillArrayDataStmtNode;
import com.googlecode.d2j.node.insn.FilledNewArrayStmtNode;
import com.googlecode.d2j.node.insn.MethodStmtNode;
import com.googlecode.d2j.node.insn.Stmt1RNode;
import com.googlecode.d2j.node.insn.Stmt2R1NNode;
import com.googlecode.d2j.node.insn.Stmt2RNode;
import com.googlecode.d2j.node.insn.Stmt3RNode;
import com.googlecode.d2j.node.insn.TypeStmtNode;
import com.googlecode.d2j.reader.Op;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;

/** Translates the statements that do not jump, each on its own: the JVM's stack is empty between them. */
final class Statements {
    private final InstructionAdapter out;
    private final Registers registers;
    private final Flow flow;
    private final References references;
    private final Type returned;
    private final Arithmetic arithmetic;
    private final ArrayAccess arrays;

    Statements(InstructionAdapter out, Registers registers, Flow flow, References references, Type returned) {
        this.out = out;
        this.registers = registers;
        this.flow = flow;
        this.references = references;
        this.returned = returned;
        arithmetic = new Arithmetic(out, registers);
        arrays = new ArrayAccess(out, registers);
    }

    void translate(int place) {
        DexStmtNode statement = flow.statements.get(place);
        if (statement instanceof MethodStmtNode call) {
            call(place, call);
        } else if (statement instanceof FieldStmtNode access) {
            field(place, access);
        } else if (statement instanceof ConstStmtNode constant) {
            constant(constant);
        } else if (statement instanceof TypeStmtNode typed) {
            typed(typed);
        } else if (statement instanceof Stmt1RNode one) {
            ofOne(one);
        } else if (statement instanceof Stmt2RNode two) {
            ofTwo(place, two);
        } else if (statement instanceof Stmt2R1NNode literal) {
            arithmetic.withLiteral(literal);
        } else if (statement instanceof Stmt3RNode three) {
            if (three.op.name().startsWith("AGET") || three.op.name().startsWith("APUT")) {
                arrays.element(three);
            } else {
                arithmetic.ofThree(three.op, three.a, three.b, three.c);
            }
        } else if (statement instanceof FilledNewArrayStmtNode creation) {
            arrays.create(creation);
            keepResult(place, OBJECT);
        } else if (statement instanceof FillArrayDataStmtNode filling) {
            arrays.fill(filling);
        } else if (statement.op == Op.RETURN_VOID) {
            out.areturn(Type.VOID_TYPE);
        } else if (statement.op != Op.NOP) {
            throw new UnsupportedOperationException(statement.op.name());
        }
    }

    private void call(int place, MethodStmtNode call) {
        int opcode = switch (call.op) {
            case INVOKE_STATIC, INVOKE_STATIC_RANGE -> Opcodes.INVOKESTATIC;
            case INVOKE_VIRTUAL, INVOKE_VIRTUAL_RANGE -> Opcodes.INVOKEVIRTUAL;
            case INVOKE_INTERFACE, INVOKE_INTERFACE_RANGE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
        String name = call.method.getName();
        int next = 0;
        if (opcode != Opcodes.INVOKESTATIC) {
            registers.loadReceiver(call.args[next++], references.origin(place, call.args[0]));
        }
        if (name.equals("<init>")) {
            // As after javac's "new, dup", the object is on the stack for whoever watches the call.
            out.dup();
        }
        for (String parameter : call.method.getParameterTypes()) {
            Type type = Type.getType(parameter);
            registers.load(call.args[next], type);
            next += type.getSize();
        }
        String owner = Type.getType(call.method.getOwner()).getInternalName();
        out.visitMethodInsn(opcode, owner, name, call.method.getDesc(), opcode == Opcodes.INVOKEINTERFACE);
        keepResult(place, name.equals("<init>") ? OBJECT : Type.getType(call.method.getReturnType()));
    }

    private void keepResult(int place, Type type) {
        if (flow.neighbour(place, 1) instanceof Stmt1RNode move
                && move.op.name().startsWith("MOVE_RESULT")) {
            registers.store(move.a, type);
        } else if (type.getSize() > 0) {
            out.visitInsn(type.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP);
        }
    }

    private void field(int place, FieldStmtNode access) {
        Type type = Type.getType(access.field.getType());
        boolean ofInstance = access.op.name().startsWith("I");
        boolean reads = access.op.name().startsWith("GET", 1);
        if (ofInstance) {
            registers.loadReceiver(access.b, references.origin(place, access.b));
        }
        if (!reads) {
            registers.load(access.a, type);
        }
        int opcode = reads
                ? ofInstance ? Opcodes.GETFIELD : Opcodes.GETSTATIC
                : ofInstance ? Opcodes.PUTFIELD : Opcodes.PUTSTATIC;
        out.visitFieldInsn(
                opcode,
                Type.getType(access.field.getOwner()).getInternalName(),
                access.field.getName(),
                type.getDescriptor());
        if (reads) {
            registers.store(access.a, type);
        }
    }

    private void constant(ConstStmtNode constant) {
        if (constant.value instanceof Integer bits) {
            out.iconst(bits);
            registers.store(constant.a, Type.INT_TYPE);
            if (bits == 0) {
                // Zero is null too.
                out.aconst(null);
                registers.store(constant.a, OBJECT);
            }
        } else if (constant.value instanceof Long bits) {
            out.lconst(bits);
            registers.store(constant.a, Type.LONG_TYPE);
        } else {
            if (constant.value instanceof DexType type) {
                loadClass(Type.getType(type.desc));
            } else {
                out.aconst(constant.value);
            }
            registers.store(constant.a, OBJECT);
        }
    }

    /** Dex code can name a primitive type as a constant, and a class file cannot. */
    private void loadClass(Type type) {
        if (type.getSort() >= Type.ARRAY) {
            out.aconst(type);
        } else {
            out.aconst(Type.getType("[" + type.getDescriptor()));
            out.invokevirtual("java/lang/Class", "getComponentType", "()Ljava/lang/Class;", false);
        }
    }

    private void typed(TypeStmtNode statement) {
        Type type = Type.getType(statement.type);
        switch (statement.op) {
            case CHECK_CAST -> {
                registers.load(statement.a, OBJECT);
                out.checkcast(type);
                // The JVM's compiler trusts the type that a value was last cast to, and crashes on an array that has
                // none.
                registers.store(statement.a, OBJECT);
            }
            case INSTANCE_OF -> {
                registers.load(statement.b, OBJECT);
                out.instanceOf(type);
                registers.store(statement.a, Type.INT_TYPE);
            }
            case NEW_ARRAY -> {
                registers.load(statement.b, Type.INT_TYPE);
                out.newarray(Type.getType(statement.type.substring(1)));
                registers.store(statement.a, OBJECT);
            }
            default -> {
                out.anew(type);
                registers.store(statement.a, OBJECT);
            }
        }
    }

    private void ofOne(Stmt1RNode statement) {
        switch (statement.op) {
            case RETURN, RETURN_WIDE, RETURN_OBJECT -> {
                registers.load(statement.a, returned);
                out.areturn(returned);
            }
            case THROW, MONITOR_ENTER, MONITOR_EXIT -> {
                registers.load(statement.a, OBJECT);
                out.visitInsn(
                        statement.op == Op.THROW
                                ? Opcodes.ATHROW
                                : statement.op == Op.MONITOR_ENTER ? Opcodes.MONITORENTER : Opcodes.MONITOREXIT);
            }
            case MOVE_EXCEPTION -> move(statement.a, Registers.CAUGHT, OBJECT);
            default -> {
                // A result was stored by the statement that made it.
            }
        }
    }

    private void ofTwo(int place, Stmt2RNode statement) {
        switch (statement.op) {
            case MOVE_WIDE, MOVE_WIDE_FROM16, MOVE_WIDE_16 -> move(statement.a, statement.b, Type.LONG_TYPE);
            case MOVE, MOVE_FROM16, MOVE_16 -> {
                // What is moved may be a zero that is later taken for null, and the reverse.
                move(statement.a, statement.b, Type.INT_TYPE);
                out.aconst(null);
                registers.store(statement.a, OBJECT);
            }
            case MOVE_OBJECT, MOVE_OBJECT_FROM16, MOVE_OBJECT_16 -> {
                move(statement.a, statement.b, OBJECT);
                if (references.origin(place, statement.b) == null) {
                    out.iconst(0);
                    registers.store(statement.a, Type.INT_TYPE);
                }
            }
            case ARRAY_LENGTH -> {
                registers.loadReceiver(statement.b, references.origin(place, statement.b));
                out.arraylength();
                registers.store(statement.a, Type.INT_TYPE);
            }
            default -> arithmetic.ofTwo(statement);
        }
    }

    private void move(int to, int from, Type type) {
        registers.load(from, type);
        registers.store(to, type);
    }
}
