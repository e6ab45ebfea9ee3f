package showrunner.embedded.android.app;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The app's converted classes. Those that were used stay in memory, since each life of the app defines them again. */
public final class AppCode {
    private final ZipFile jar;
    private final Map<String, Optional<byte[]>> linked = new ConcurrentHashMap<>();
    private final Map<String, Boolean> interfaces = new ConcurrentHashMap<>();

    public AppCode(Path jar) throws IOException {
        this.jar = new ZipFile(jar.toFile());
    }

    Optional<byte[]> find(String className) {
        return linked.computeIfAbsent(
                className, name -> own(name.replace('.', '/')).map(this::markInterfaceCalls));
    }

    /** Dex code does not say whether a static or super call goes to an interface, and the JVM insists on knowing. */
    private byte[] markInterfaceCalls(byte[] classFile) {
        var writer = new ClassWriter(0);
        ClassVisitor marker = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                return new MethodVisitor(api, super.visitMethod(access, name, type, signature, thrown)) {
                    @Override
                    public void visitMethodInsn(int opcode, String owner, String method, String desc, boolean known) {
                        boolean unsaid = opcode == Opcodes.INVOKESTATIC
                                || (opcode == Opcodes.INVOKESPECIAL && !method.equals("<init>"));
                        super.visitMethodInsn(opcode, owner, method, desc, unsaid ? isInterface(owner) : known);
                    }
                };
            }
        };
        new ClassReader(classFile).accept(marker, 0);
        return writer.toByteArray();
    }

    private boolean isInterface(String internalName) {
        return interfaces.computeIfAbsent(
                internalName,
                name -> own(name)
                        .or(() -> platform(name))
                        .map(AppCode::declaresInterface)
                        .orElse(false));
    }

    private static boolean declaresInterface(byte[] classFile) {
        // ASM refuses class files newer than itself, and a JDK's own may be. The flags are where they always were.
        classFile[7] = Opcodes.V1_8;
        return (new ClassReader(classFile).getAccess() & Opcodes.ACC_INTERFACE) != 0;
    }

    private Optional<byte[]> own(String internalName) {
        ZipEntry entry = jar.getEntry(internalName + ".class");
        try {
            return entry == null ? Optional.empty() : Optional.of(readAll(jar.getInputStream(entry)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Optional<byte[]> platform(String internalName) {
        return Optional.ofNullable(ClassLoader.getSystemResourceAsStream(internalName + ".class"))
                .map(AppCode::readAll);
    }

    private static byte[] readAll(InputStream in) {
        try (in) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
