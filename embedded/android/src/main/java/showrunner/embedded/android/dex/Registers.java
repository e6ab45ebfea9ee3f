package showrunner.embedded.android.dex;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;

/**
 * Keeps dex registers in JVM locals. A register has no type, so it gets up to three locals: an int, a long and a
 * reference. Floats and doubles are kept as their bits.
 */
final class Registers {
    static final Type OBJECT = InstructionAdapter.OBJECT_TYPE;
    /** The register that takes an exception as it is caught. */
    static final int CAUGHT = -1;

    private final InstructionAdapter out;
    private final Map<Local, Integer> slots = new HashMap<>();
    private int nextSlot;

    private record Local(int register, int sort) {}

    Registers(InstructionAdapter out) {
        this.out = out;
    }

    /** Puts the parameters in the last registers, and returns which of all the registers now hold references. */
    @Nullable
    String[] receive(int count, Type[] parameters) {
        for (Type parameter : parameters) {
            nextSlot += parameter.getSize();
        }
        int first = count - nextSlot;
        @Nullable String[] references = new String[count];
        int slot = 0;
        for (Type parameter : parameters) {
            if (parameter.getSort() == Type.FLOAT || parameter.getSort() == Type.DOUBLE) {
                out.load(slot, parameter);
                store(first + slot, parameter);
            } else {
                slots.put(new Local(first + slot, kept(parameter).getSort()), slot);
            }
            references[first + slot] = kept(parameter) == OBJECT ? References.UNKNOWN : null;
            slot += parameter.getSize();
        }
        return references;
    }

    void load(int register, Type type) {
        out.load(slot(register, type), kept(type));
        if (type.getSort() == Type.FLOAT) {
            out.invokestatic("java/lang/Float", "intBitsToFloat", "(I)F", false);
        } else if (type.getSort() == Type.DOUBLE) {
            out.invokestatic("java/lang/Double", "longBitsToDouble", "(J)D", false);
        }
    }

    /** Loads a reference that must not be null, under the name that the JVM gives it if it is. */
    void loadReceiver(int register, @Nullable String origin) {
        if (origin == null || origin.equals(References.UNKNOWN)) {
            load(register, OBJECT);
            return;
        }
        var start = new Label();
        var end = new Label();
        out.mark(start);
        load(register, OBJECT);
        out.mark(end);
        out.visitLocalVariable(origin, OBJECT.getDescriptor(), null, start, end, slot(register, OBJECT));
    }

    void store(int register, Type type) {
        if (type.getSort() == Type.FLOAT) {
            out.invokestatic("java/lang/Float", "floatToRawIntBits", "(F)I", false);
        } else if (type.getSort() == Type.DOUBLE) {
            out.invokestatic("java/lang/Double", "doubleToRawLongBits", "(D)J", false);
        }
        out.store(slot(register, type), kept(type));
    }

    private int slot(int register, Type type) {
        return slots.computeIfAbsent(new Local(register, kept(type).getSort()), unplaced -> {
            nextSlot += type.getSize();
            return nextSlot - type.getSize();
        });
    }

    private static Type kept(Type type) {
        return type.getSort() >= Type.ARRAY ? OBJECT : type.getSize() == 2 ? Type.LONG_TYPE : Type.INT_TYPE;
    }
}
