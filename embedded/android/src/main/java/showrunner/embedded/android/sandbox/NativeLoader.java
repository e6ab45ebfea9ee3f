package showrunner.embedded.android.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Mends Robolectric's loader of native code, which takes the Android jar's address for its path without decoding it, and
 * so fails in a folder whose name has a space or an accent. It also unpacks 28 MB of text data into the temporary
 * folder, which is new at each start; here it looks in the prepared folder.
 */
final class NativeLoader {
    static final String CLASS_FILE = "org/robolectric/nativeruntime/DefaultNativeRuntimeLoader.class";

    /** The property that names the folder of what a rehearsal has unpacked. */
    static final String PREPARED = "showrunner.prepared";

    private NativeLoader() {}

    static byte[] mended() {
        var loader = new ClassNode();
        try (InputStream original = Objects.requireNonNull(ClassLoader.getSystemResourceAsStream(CLASS_FILE))) {
            new ClassReader(original).accept(loader, 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        loader.methods.stream()
                .filter(method -> method.name.equals("androidAllArchive"))
                .forEach(method -> method.instructions.forEach(NativeLoader::decode));
        loader.methods.stream()
                .filter(method -> method.name.equals("sharedAssetDirectory"))
                .forEach(method -> method.instructions.forEach(NativeLoader::keepAssets));
        var writer = new ClassWriter(0);
        loader.accept(writer);
        return writer.toByteArray();
    }

    /** The part of an address after "jar:" comes decoded. */
    private static void decode(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call && call.owner.equals("java/net/URI")) {
            call.name = "getSchemeSpecificPart";
        } else if (instruction instanceof LdcInsnNode constant && constant.cst.equals("jar:file:")) {
            constant.cst = "file:";
        }
    }

    private static void keepAssets(AbstractInsnNode instruction) {
        if (instruction instanceof LdcInsnNode constant && constant.cst.equals("java.io.tmpdir")) {
            constant.cst = PREPARED;
        }
    }
}
