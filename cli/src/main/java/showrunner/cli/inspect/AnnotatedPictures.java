package showrunner.cli.inspect;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import showrunner.cli.UsageException;
import showrunner.text.WholeFile;
import showrunner.vision.Images;
import showrunner.vision.display.Annotations;

/** Writes a picture with its issues framed for each screenshot that has some. */
final class AnnotatedPictures {
    static final String ENDING = ".issues.png";

    private final Path folder;
    private final Set<String> taken = new HashSet<>();

    AnnotatedPictures(Path folder) {
        this.folder = folder;
    }

    Inspection write(Inspection inspection) {
        if (inspection.issues().isEmpty()) {
            return inspection;
        }
        Path target = folder.resolve(freeName(stem(inspection.file())) + ENDING);
        var picture = Annotations.draw(Images.read(inspection.file()), inspection.issues());
        try {
            WholeFile.write(target, Images.encode(picture, "png"), false);
        } catch (IOException e) {
            throw new UsageException(
                    target + " cannot be written (" + e.getMessage() + "). Name another folder with --out.");
        }
        return new Inspection(inspection.file(), inspection.flagged(), target);
    }

    static String stem(Path file) {
        return file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    }

    /** Screenshots from different folders often share a name. */
    private String freeName(String stem) {
        String name = stem;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = stem + "-" + copy;
        }
        return name;
    }
}
