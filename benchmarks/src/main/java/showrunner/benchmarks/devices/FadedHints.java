package showrunner.benchmarks.devices;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import showrunner.device.HierarchyXml;
import showrunner.device.Node;
import showrunner.device.android.FadedText;

/** Prints, for each field with a text in a folder of dumps and their pictures, whether the picture calls it a hint. */
public final class FadedHints {
    private FadedHints() {}

    public static void main(String[] arguments) throws IOException {
        List<Path> dumps = MoreFiles.listFiles(Path.of(arguments[0])).stream()
                .filter(file -> file.toString().endsWith(".xml"))
                .sorted()
                .toList();
        for (Path dump : dumps) {
            List<Node> fields = HierarchyXml.parse(Files.readString(dump)).stream()
                    .flatMap(Node::tree)
                    .filter(node -> node.has(Node.Flag.EDITABLE) && node.has(Node.Flag.ENABLED))
                    .filter(node -> !node.text().isEmpty())
                    .toList();
            for (Node field : fields) {
                Path picture = Path.of(dump.toString().replaceFirst("xml$", "png"));
                boolean hint = FadedText.isIn(ImageIO.read(picture.toFile()), field.bounds());
                System.out.println((hint ? "hint    " : "content ") + field.text());
            }
        }
    }
}
