package showrunner.embedded.android.dex;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import showrunner.embedded.android.sandbox.WordTable;

/** Points the calls listed in {@code redirections.txt} at the hooks. */
final class Redirections {
    static final String HOOKS = "showrunner/embedded/android/hooks/";

    private static final Map<String, String> REPLACED_CLASSES = table("class");
    private static final Map<String, String> REPLACED_CALLS = table("call");
    private static final Map<String, String> WATCHED_CALLS = table("result");

    private Redirections() {}

    static String replacementOf(String type) {
        return REPLACED_CLASSES.getOrDefault(type, type);
    }

    static void apply(MethodNode method) {
        Map<String, Integer> unconstructed = new HashMap<>();
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof TypeInsnNode allocation && allocation.getOpcode() == Opcodes.NEW) {
                unconstructed.merge(allocation.desc, 1, Integer::sum);
                allocation.desc = replacementOf(allocation.desc);
            } else if (instruction instanceof MethodInsnNode call) {
                // A constructor is called on a fresh allocation, which stays on the stack, or else on "this".
                boolean onThis = call.name.equals("<init>")
                        && unconstructed.merge(call.owner, -1, Integer::sum) < 0
                        && method.name.equals("<init>");
                if (onThis) {
                    unconstructed.remove(call.owner);
                }
                watch(method, call, onThis);
                replace(call);
                if (call.owner.equals(HOOKS + "NativeCode") && survivesFailure(method, call)) {
                    call.name = "refuse";
                }
            }
        }
    }

    /** Whether the app catches the failure to load a library, as one does that has code of its own to fall back on. */
    private static boolean survivesFailure(MethodNode method, MethodInsnNode call) {
        InsnList code = method.instructions;
        return method.tryCatchBlocks.stream()
                .anyMatch(guard -> code.indexOf(guard.start) < code.indexOf(call)
                        && code.indexOf(call) < code.indexOf(guard.end)
                        && String.valueOf(guard.type)
                                .matches("java/lang/(UnsatisfiedLinkError|LinkageError|Error|Throwable)"));
    }

    private static void watch(MethodNode method, MethodInsnNode call, boolean onThis) {
        String hook = find(WATCHED_CALLS, call);
        if (hook != null) {
            var after = new InsnList();
            after.add(onThis ? new VarInsnNode(Opcodes.ALOAD, 0) : new InsnNode(Opcodes.DUP));
            after.add(new MethodInsnNode(Opcodes.INVOKESTATIC, hook, "created", "(Ljava/lang/Object;)V"));
            method.instructions.insert(call, after);
        }
    }

    private static void replace(MethodInsnNode call) {
        if (call.getOpcode() == Opcodes.INVOKESPECIAL) {
            call.owner = replacementOf(call.owner);
            return;
        }
        String hook = find(REPLACED_CALLS, call);
        if (hook != null) {
            if (call.getOpcode() != Opcodes.INVOKESTATIC) {
                call.desc = "(L" + call.owner + ";" + call.desc.substring(1);
            }
            call.setOpcode(Opcodes.INVOKESTATIC);
            call.owner = hook;
            call.itf = false;
        }
    }

    private static @Nullable String find(Map<String, String> table, MethodInsnNode call) {
        String method = call.owner + "." + call.name;
        String exact = table.get(method + call.desc.substring(0, call.desc.indexOf(')') + 1));
        return exact == null ? table.get(method) : exact;
    }

    private static Map<String, String> table(String kind) {
        Map<String, String> table = new HashMap<>();
        for (List<String> words : WordTable.read(Redirections.class, "redirections.txt")) {
            if (words.get(0).equals(kind)) {
                table.put(words.get(1), HOOKS + words.get(2));
            }
        }
        return Map.copyOf(table);
    }
}
