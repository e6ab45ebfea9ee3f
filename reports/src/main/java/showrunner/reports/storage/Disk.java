package showrunner.reports.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import showrunner.text.WholeFile;

/** File operations that happen wholly or not at all, and fail with a {@link StorageException}. */
public final class Disk {
    private Disk() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Replaces the file in one step, creating its folder if need be. */
    public static void write(Path file, byte[] bytes) {
        write(file, bytes, false);
    }

    /** As {@link #write(Path, byte[])}, and safe from a power cut too, which costs a wait for the disk. */
    public static void writeDurably(Path file, byte[] bytes) {
        write(file, bytes, true);
    }

    private static void write(Path file, byte[] bytes, boolean sync) {
        try {
            WholeFile.write(file, bytes, sync);
        } catch (IOException e) {
            throw new StorageException("write", file, e);
        }
    }

    public static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new StorageException("read", file, e);
        }
    }

    /** What a folder holds, by name; nothing if there is no such folder. */
    public static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw new StorageException("list", folder, e);
        } catch (UncheckedIOException e) {
            throw new StorageException("list", folder, Objects.requireNonNull(e.getCause()));
        }
    }

    /** Deletes a file or a whole folder, never following a link, and returns the bytes that this freed. */
    public static long delete(Path path) {
        boolean folder = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
        long freed = folder
                ? list(path).stream().mapToLong(Disk::delete).sum()
                : path.toFile().length();
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            throw new StorageException("delete", path, e);
        }
        return freed;
    }

    /** A value that changes whenever the file is replaced or appended to; empty text if there is no file. */
    public static String stamp(Path file) {
        try {
            var attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.size() + "/"
                    + attributes.lastModifiedTime().toInstant().toEpochMilli() + "/" + attributes.fileKey();
        } catch (IOException e) {
            return "";
        }
    }
}
