package showrunner.embedded.android.dex;

import com.googlecode.d2j.converter.IR2JConverter;
import com.googlecode.d2j.dex.Dex2Asm;
import com.googlecode.d2j.node.DexFileNode;
import com.googlecode.d2j.node.DexMethodNode;
import com.googlecode.dex2jar.ir.IrMethod;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Translates one dex file with dex2jar. A method that cannot be translated throws a {@link LinkageError} when it is
 * called, so that the rest of the app runs and the failure is known for the device's.
 */
final class Translation extends Dex2Asm {
    private final DexFileNode file;
    private final Map<String, byte[]> classes = new LinkedHashMap<>();

    Translation(DexFileNode file) {
        this.file = file;
    }

    /** The class files, by internal name. */
    Map<String, byte[]> classes() {
        Map<String, String> sources = new HashMap<>();
        file.clzs.forEach(type -> sources.put(toInternalName(type.className), type.source));
        convertDex(file, name -> new ClassNode(Opcodes.ASM9) {
            @Override
            public void visitEnd() {
                sourceFile = sources.get(name);
                classes.put(name, finish(this));
            }
        });
        return classes;
    }

    @Override
    public void convertCode(DexMethodNode source, MethodVisitor target, ClzCtx context) {
        var code = new MethodNode(source.access, source.method.getName(), source.method.getDesc(), null, null);
        try {
            super.convertCode(source, code, context);
        } catch (RuntimeException | StackOverflowError e) {
            giveUp(code);
        }
        code.instructions.accept(target);
        code.tryCatchBlocks.forEach(block -> block.accept(target));
    }

    @Override
    public void optimize(IrMethod method) {
        T_CLEAN_LABEL.transform(method);
        T_DEAD_CODE.transform(method);
        InlinedConstructors.mark(method);
        super.optimize(method);
    }

    @Override
    public void ir2j(IrMethod method, MethodVisitor target, ClzCtx context) {
        new IR2JConverter().clzCtx(context).ir(method).asm(target).convert();
    }

    private static byte[] finish(ClassNode type) {
        // The last version at which a final field may be set outside its own constructor, as R8 does.
        type.version = Opcodes.V1_8;
        for (MethodNode method : type.methods) {
            InlinedConstructors.restore(method);
            Redirections.apply(method);
            LoopChecks.insert(method);
        }
        type.superName = Redirections.replacementOf(type.superName);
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

    private static void giveUp(MethodNode method) {
        method.instructions.clear();
        method.tryCatchBlocks.clear();
        method.localVariables = null;
        method.visitTypeInsn(Opcodes.NEW, "java/lang/LinkageError");
        method.visitInsn(Opcodes.DUP);
        method.visitLdcInsn("the method " + method.name + " could not be converted");
        method.visitMethodInsn(
                Opcodes.INVOKESPECIAL, "java/lang/LinkageError", "<init>", "(Ljava/lang/String;)V", false);
        method.visitInsn(Opcodes.ATHROW);
    }
}
