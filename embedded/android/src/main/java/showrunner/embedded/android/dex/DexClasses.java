package showrunner.embedded.android.dex;

import com.googlecode.d2j.Field;
import com.googlecode.d2j.Method;
import com.googlecode.d2j.Visibility;
import com.googlecode.d2j.node.DexClassNode;
import com.googlecode.d2j.node.DexFileNode;
import com.googlecode.d2j.reader.DexFileReader;
import com.googlecode.d2j.visitors.DexAnnotationVisitor;
import com.googlecode.d2j.visitors.DexClassVisitor;
import com.googlecode.d2j.visitors.DexFieldVisitor;
import com.googlecode.d2j.visitors.DexFileVisitor;
import com.googlecode.d2j.visitors.DexMethodVisitor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.Adler32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The classes in an APK's dex files, by internal name. Members are read only when a class is asked for. */
final class DexClasses {
    private static final int MAX_DEX_BYTES = 256 << 20;
    private static final int CHECKSUM_AT = 8;
    private static final int CHECKED_FROM = 12;

    private final Map<String, Place> places = new HashMap<>();
    private final DexFileNode outlines = new DexFileNode();

    private record Place(DexFileReader file, int index, DexClassNode outline) {}

    DexClasses(Path apk) throws IOException {
        try (var zip = new ZipFile(apk.toFile())) {
            int left = MAX_DEX_BYTES;
            ZipEntry dex = zip.getEntry("classes.dex");
            for (int next = 2; dex != null; dex = zip.getEntry("classes" + next++ + ".dex")) {
                try (InputStream in = zip.getInputStream(dex)) {
                    byte[] bytes = in.readNBytes(left);
                    left -= bytes.length;
                    index(checked(bytes));
                } catch (IOException | RuntimeException e) {
                    throw new IOException(dex.getName() + " cannot be read", e);
                }
            }
        }
    }

    DexClasses(byte[] dex) throws IOException {
        try {
            index(checked(dex));
        } catch (RuntimeException e) {
            throw new IOException("it is no dex file", e);
        }
    }

    /** Every class without its members, which is enough to tell which lies inside which. */
    DexFileNode outlines() {
        return outlines;
    }

    Optional<DexClassNode> outline(String name) {
        return Optional.ofNullable(places.get(name)).map(Place::outline);
    }

    Optional<DexClassNode> whole(String name) {
        return Optional.ofNullable(places.get(name)).map(place -> {
            var file = new DexFileNode();
            place.file.accept(file, place.index, DexFileReader.DONT_SANITIZE_NAMES);
            return file.clzs.get(0);
        });
    }

    private static DexFileReader checked(byte[] dex) throws IOException {
        var checksum = new Adler32();
        checksum.update(dex, CHECKED_FROM, dex.length - CHECKED_FROM);
        if (ByteBuffer.wrap(dex).order(ByteOrder.LITTLE_ENDIAN).getInt(CHECKSUM_AT) != (int) checksum.getValue()) {
            throw new IOException("wrong checksum");
        }
        return new DexFileReader(dex);
    }

    private void index(DexFileReader file) {
        for (int i = 0; i < file.getClassSize(); i++) {
            int index = i;
            DexFileVisitor noter = new DexFileVisitor() {
                @Override
                public @Nullable DexClassVisitor visit(int access, String type, String parent, String[] interfaces) {
                    var outline = new Outline(access, type, parent, interfaces);
                    // As on Android, the first definition of a class wins.
                    if (places.putIfAbsent(type.substring(1, type.length() - 1), new Place(file, index, outline))
                            != null) {
                        return null;
                    }
                    outlines.clzs.add(outline);
                    return outline;
                }
            };
            file.accept(
                    noter,
                    index,
                    DexFileReader.DONT_SANITIZE_NAMES | DexFileReader.SKIP_CODE | DexFileReader.SKIP_FIELD_CONSTANT);
        }
    }

    private static final class Outline extends DexClassNode {
        Outline(int access, String type, String parent, String[] interfaces) {
            super(access, type, parent, interfaces);
        }

        @Override
        public @Nullable DexAnnotationVisitor visitAnnotation(String type, Visibility visibility) {
            return visibility == Visibility.SYSTEM ? super.visitAnnotation(type, visibility) : null;
        }

        @Override
        public @Nullable DexFieldVisitor visitField(int access, Field field, Object value) {
            return null;
        }

        @Override
        public @Nullable DexMethodVisitor visitMethod(int access, Method method) {
            return null;
        }
    }
}
