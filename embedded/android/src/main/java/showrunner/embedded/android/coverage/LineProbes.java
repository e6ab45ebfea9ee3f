package showrunner.embedded.android.coverage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import showrunner.embedded.protocol.MethodLines;

/** Makes a class set its flags in the {@link ProbeTable} as it runs. A class is rewritten once for all lives. */
public final class LineProbes {
    private static final boolean WANTED = Boolean.getBoolean("showrunner.links");
    private static final int STACK_SLOTS = 3;
    private static final Map<String, ProbedClass> PROBED = new ConcurrentHashMap<>();

    private record ProbedClass(byte[] plain, byte[] probed) {}

    private LineProbes() {}

    public static byte[] into(String name, byte[] classFile) {
        if (!WANTED || name.startsWith("showrunner.embedded.") || !MethodLines.isRecorded(name)) {
            return classFile;
        }
        return PROBED.compute(
                        name,
                        (same, known) -> known != null && Arrays.equals(known.plain(), classFile)
                                ? known
                                : new ProbedClass(classFile, probed(name, classFile)))
                .probed();
    }

    /** A class that would outgrow the JVM's limits gets no flags for its lines, or failing that none at all. */
    private static byte[] probed(String name, byte[] classFile) {
        for (boolean withLines : List.of(true, false)) {
            try {
                return rewrite(name, classFile, withLines);
            } catch (IndexOutOfBoundsException tooLarge) {
                System.err.println("Not every line of " + name + " is recorded: " + tooLarge.getMessage());
            }
        }
        return classFile;
    }

    private static byte[] rewrite(String name, byte[] classFile, boolean withLines) {
        var type = new ClassNode(Opcodes.ASM9);
        new ClassReader(classFile).accept(type, 0);
        String file = Objects.requireNonNullElse(type.sourceFile, "");
        for (MethodNode method : type.methods) {
            if (method.instructions.size() == 0) {
                continue;
            }
            List<LineNumberNode> starts = new ArrayList<>();
            var numbers = new TreeSet<Integer>();
            for (AbstractInsnNode instruction : method.instructions) {
                if (withLines && instruction instanceof LineNumberNode start && start.line > 0) {
                    starts.add(start);
                    numbers.add(start.line);
                }
            }
            List<Integer> lines = List.copyOf(numbers);
            int entry = ProbeTable.reserve(new MethodLines(name, method.name, file, lines));
            for (LineNumberNode start : starts) {
                method.instructions.insert(start, probe(entry + 1 + Collections.binarySearch(lines, start.line)));
            }
            method.instructions.insert(probe(entry));
            method.maxStack += STACK_SLOTS;
        }
        var writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static InsnList probe(int flag) {
        var code = new InsnList();
        code.add(new FieldInsnNode(Opcodes.GETSTATIC, Type.getInternalName(ProbeTable.class), "HITS", "[Z"));
        code.add(flag <= Short.MAX_VALUE ? new IntInsnNode(Opcodes.SIPUSH, flag) : new LdcInsnNode(flag));
        code.add(new InsnNode(Opcodes.ICONST_1));
        code.add(new InsnNode(Opcodes.BASTORE));
        return code;
    }
}
