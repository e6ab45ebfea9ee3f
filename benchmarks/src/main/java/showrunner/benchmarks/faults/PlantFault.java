package showrunner.benchmarks.faults;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Writes a copy of an APK with faults in it. A phone takes the copy once it has been aligned and signed again. */
public final class PlantFault {
    private PlantFault() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length < 3) {
            throw new IllegalArgumentException("Usage: faults.PlantFault APK \"KIND METHOD INSTRUCTION\"... NEW_APK");
        }
        int last = arguments.length - 1;
        write(
                Path.of(arguments[0]),
                Path.of(arguments[last]),
                Arrays.stream(arguments, 1, last).map(PlantedFault::parse).toArray(PlantedFault[]::new));
    }

    /** Android takes the first definition of a class, so the changed ones become the first dex file. */
    public static void write(Path apk, Path copy, PlantedFault... faults) throws IOException {
        byte[] changed = new ApkCode(apk).plant(faults);
        try (FileSystem zip = FileSystems.newFileSystem(Files.copy(apk, copy))) {
            int last = 1;
            while (Files.exists(dex(zip, last + 1))) {
                last++;
            }
            for (int number = last; number >= 1; number--) {
                Files.move(dex(zip, number), dex(zip, number + 1));
            }
            Files.write(dex(zip, 1), changed);
        }
    }

    private static Path dex(FileSystem zip, int number) {
        return zip.getPath("classes" + (number == 1 ? "" : number) + ".dex");
    }
}
