package showrunner.embedded.android.dex;

import com.googlecode.d2j.DexConstants;
import com.googlecode.d2j.dex.Dex2Asm;
import com.googlecode.d2j.node.DexClassNode;
import com.googlecode.d2j.node.DexMethodNode;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Translates classes with dex2jar, and their code with {@link MethodBody}. A method that cannot be translated throws a
 * {@link LinkageError} when it is called, so that the rest of the app runs and the failure is known for the device's.
 */
final class Translation extends Dex2Asm {
    /** The JVM's limit, less room for the hooks. */
    private static final int LONGEST_CODE = 64_000;

    static final int MAJOR_VERSION_AT = 7;

    private final Map<String, Clz> nesting;
    private final InterfaceCalls interfaceCalls;

    Translation(DexClasses classes) {
        nesting = collectClzInfo(classes.outlines());
        interfaceCalls = new InterfaceCalls(classes);
    }

    byte[] classFile(DexClassNode source) {
        var type = new ClassNode(Opcodes.ASM9);
        convertClass(DexConstants.DEX_037, source, name -> type, nesting);
        type.sourceFile = source.source;
        // For later versions ASM sizes the stack from frames, and this code has none.
        type.version = Opcodes.V1_6;
        for (MethodNode method : type.methods) {
            Redirections.apply(method);
            LoopChecks.insert(method);
            interfaceCalls.mark(type, method);
        }
        type.superName = Redirections.replacementOf(type.superName);
        byte[] classFile = write(type);
        // The last version at which a final field may be set outside its own constructor, as R8 does.
        classFile[MAJOR_VERSION_AT] = Opcodes.V1_8;
        return classFile;
    }

    @Override
    public void convertCode(DexMethodNode source, MethodVisitor target, ClzCtx context) {
        var code = (MethodNode) target;
        try {
            if (!translatePlainly(source, code)) {
                clear(code);
                super.convertCode(source, code, context);
            }
        } catch (RuntimeException e) {
            giveUp(code);
        }
    }

    /** False for what dex2jar does better: code that only fits in its tighter form, and method handles. */
    private static boolean translatePlainly(DexMethodNode source, MethodNode code) {
        try {
            MethodBody.translate(source, code);
        } catch (UnsupportedOperationException | ClassCastException methodHandles) {
            return false;
        }
        var size = new CodeSizeEvaluator(null);
        code.instructions.accept(size);
        return size.getMinSize() <= LONGEST_CODE;
    }

    private static byte[] write(ClassNode type) {
        while (true) {
            try {
                var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
                type.accept(writer);
                return writer.toByteArray();
            } catch (MethodTooLargeException e) {
                type.methods.stream()
                        .filter(method ->
                                method.name.equals(e.getMethodName()) && method.desc.equals(e.getDescriptor()))
                        .forEach(Translation::giveUp);
            }
        }
    }

    private static void clear(MethodNode method) {
        method.instructions.clear();
        method.tryCatchBlocks.clear();
        method.localVariables.clear();
    }

    private static void giveUp(MethodNode method) {
        clear(method);
        method.visitTypeInsn(Opcodes.NEW, "java/lang/LinkageError");
        method.visitInsn(Opcodes.DUP);
        method.visitLdcInsn("the method " + method.name + " could not be converted");
        method.visitMethodInsn(
                Opcodes.INVOKESPECIAL, "java/lang/LinkageError", "<init>", "(Ljava/lang/String;)V", false);
        method.visitInsn(Opcodes.ATHROW);
    }
}
