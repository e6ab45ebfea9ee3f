package showrunner.embedded.android.sandbox;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.robolectric.internal.bytecode.UrlResourceProvider;

/**
 * Serves the framework's classes with less indirection. Robolectric sends every call through a call site that a test
 * can rebind, and linking those is most of a start. Here shadows never change: a class that has none calls its own code
 * directly, and one that has is linked once.
 */
final class DirectCalls extends UrlResourceProvider {
    private static final String LINKER = "showrunner/embedded/android/patches/Linker";
    private static final String RENAMED = "$$robo$$";

    private final Predicate<String> shadowed;

    /** @param shadowed whether any method of the class with this internal name may be shadowed */
    DirectCalls(URL jar, Predicate<String> shadowed) {
        super(jar);
        this.shadowed = shadowed;
    }

    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        if (name.equals(NativeLoader.CLASS_FILE)) {
            return new ByteArrayInputStream(NativeLoader.mended());
        }
        InputStream original = super.getResourceAsStream(name);
        if (original == null || !name.endsWith(".class")) {
            return original;
        }
        try (original) {
            return new ByteArrayInputStream(rewrite(original.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private byte[] rewrite(byte[] classFile) {
        var reader = new ClassReader(classFile);
        var writer = new ClassWriter(reader, 0);
        String type = reader.getClassName();
        boolean direct = !shadowed.test(type);
        ClassVisitor rewriter = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String desc, String signature, String[] thrown) {
                MethodVisitor method = super.visitMethod(access, name, desc, signature, thrown);
                // The bodies of the original methods are copied without being read.
                return name.startsWith(RENAMED) ? method : new Forwarder(method, type, direct);
            }
        };
        reader.accept(rewriter, 0);
        return writer.toByteArray();
    }

    private static final class Forwarder extends MethodVisitor {
        private final String type;
        private final boolean direct;

        Forwarder(MethodVisitor method, String type, boolean direct) {
            super(Opcodes.ASM9, method);
            this.type = type;
            this.direct = direct;
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String desc, Handle linker, Object... arguments) {
            if (!linker.getOwner().endsWith("/InvokeDynamicSupport")
                    || linker.getName().equals("bootstrapIntrinsic")) {
                super.visitInvokeDynamicInsn(name, desc, linker, arguments);
            } else if (direct && arguments.length > 0 && arguments[0] instanceof Handle real) {
                int opcode = real.getTag() == Opcodes.H_INVOKESTATIC ? Opcodes.INVOKESTATIC : Opcodes.INVOKESPECIAL;
                super.visitMethodInsn(opcode, real.getOwner(), real.getName(), real.getDesc(), real.isInterface());
            } else {
                var once = new Handle(Opcodes.H_INVOKESTATIC, LINKER, linker.getName(), linker.getDesc(), false);
                super.visitInvokeDynamicInsn(name, desc, once, arguments);
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String desc, boolean ofInterface) {
            if (direct && name.equals("classInitializing") && owner.endsWith("/RobolectricInternals")) {
                // Finding the initializer by reflection would load every class that any method mentions.
                super.visitInsn(Opcodes.POP);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, type, "__staticInitializer__", "()V", false);
            } else {
                super.visitMethodInsn(opcode, owner, name, desc, ofInterface);
            }
        }
    }
}
