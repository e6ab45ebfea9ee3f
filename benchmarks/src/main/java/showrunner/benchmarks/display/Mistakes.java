package showrunner.benchmarks.display;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import showrunner.vision.Box;
import showrunner.vision.display.Annotations;
import showrunner.vision.display.DisplayIssue;

/** Saves a strip of the screenshot for each false alarm and each missed fault, which is framed in green. */
record Mistakes(Path folder) implements DetectorTrial.Observer {
    @Override
    public void saw(DetectorTrial trial, BufferedImage picture) throws IOException {
        List<DisplayIssue> reported = trial.issues().stream()
                .filter(issue -> issue.confidence() >= DisplayIssue.LIKELY)
                .toList();
        DrawnFault fault = trial.fault();
        if (fault == null) {
            for (int i = 0; i < reported.size(); i++) {
                save(
                        Annotations.draw(picture, reported),
                        reported.get(i).box(),
                        "false-" + i + "-" + trial.screen().name());
            }
        } else if (reported.stream().noneMatch(issue -> trial.iou(issue) >= 0.5)) {
            BufferedImage annotated = Annotations.draw(picture, reported);
            Graphics2D pen = annotated.createGraphics();
            pen.setColor(Color.GREEN);
            pen.drawRect(
                    fault.box().left() - 3,
                    fault.box().top() - 3,
                    fault.box().width() + 6,
                    fault.box().height() + 6);
            save(
                    annotated,
                    fault.box(),
                    "missed-" + fault.kind().word() + "-" + trial.screen().name());
        }
    }

    private void save(BufferedImage picture, Box around, String name) throws IOException {
        int height = Math.min(picture.getHeight(), picture.getWidth() / 4);
        int top = Math.max(0, Math.min(picture.getHeight() - height, around.centreY() - height / 2));
        ImageIO.write(
                picture.getSubimage(0, top, picture.getWidth(), height),
                "png",
                Files.createDirectories(folder).resolve(name).toFile());
    }
}
