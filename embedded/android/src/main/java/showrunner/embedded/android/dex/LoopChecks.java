package showrunner.embedded.android.dex;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A JVM cannot kill a thread, so each turn of each loop asks whether the app is still alive. */
final class LoopChecks {
    private LoopChecks() {}

    static void insert(MethodNode method) {
        Set<LabelNode> passed = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LabelNode label) {
                passed.add(label);
            } else if (instruction instanceof JumpInsnNode jump && passed.contains(jump.label)) {
                method.instructions.insertBefore(
                        jump, new MethodInsnNode(Opcodes.INVOKESTATIC, Redirections.HOOKS + "Life", "check", "()V"));
            }
        }
    }
}
