package showrunner.vision;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file whose format is known from its first bytes, whatever its name says. */
public record MediaFile(Path path, Format format, long size) {
    public enum Format {
        PNG,
        JPEG,
        GIF,
        MP4,
        OTHER
    }

    /** @throws UnreadableMediaException if there is no such file, or it is empty or larger than the limit */
    public static MediaFile open(Path path, int mostMegabytes) {
        if (!Files.isRegularFile(path)) {
            throw new UnreadableMediaException(
                    path, Files.exists(path) ? "this is not a file." : "there is no such file.");
        }
        try (InputStream bytes = Files.newInputStream(path)) {
            long size = Files.size(path);
            if (size == 0) {
                throw new UnreadableMediaException(path, "the file is empty.");
            }
            if (size > mostMegabytes * 1_000_000L) {
                throw new UnreadableMediaException(
                        path, "the file is larger than the limit of " + mostMegabytes + " MB.");
            }
            return new MediaFile(path, format(new String(bytes.readNBytes(12), StandardCharsets.ISO_8859_1)), size);
        } catch (IOException e) {
            throw new UnreadableMediaException(path, "the file cannot be read (" + e.getMessage() + ").", e);
        }
    }

    /** The start of an ffmpeg command that reads this file, safe to paste into a shell. */
    public String ffmpeg() {
        String name = path.toString().startsWith("-") ? "./" + path : path.toString();
        return "ffmpeg -i " + (name.matches("[\\w./-]+") ? name : "'" + name.replace("'", "'\\''") + "'");
    }

    public UnreadableMediaException refusal(String problem) {
        return new UnreadableMediaException(path, problem);
    }

    public UnreadableMediaException damaged() {
        return refusal("the " + format + " file is damaged or cut short.");
    }

    public UnreadableMediaException damaged(Throwable cause) {
        return new UnreadableMediaException(path, "the " + format + " file is damaged or cut short.", cause);
    }

    private static Format format(String start) {
        if (start.startsWith("\u0089PNG")) {
            return Format.PNG;
        }
        if (start.startsWith("\u00FF\u00D8\u00FF")) {
            return Format.JPEG;
        }
        if (start.startsWith("GIF8")) {
            return Format.GIF;
        }
        return start.startsWith("ftyp", 4) || start.startsWith("moov", 4) ? Format.MP4 : Format.OTHER;
    }
}
