package showrunner.cli.inspect;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import showrunner.device.Pictures;
import showrunner.device.Screenshot;
import showrunner.prompts.Model;
import showrunner.prompts.Picture;
import showrunner.prompts.Question;
import showrunner.prompts.Template;
import showrunner.prompts.UnusableAnswerException;
import showrunner.vision.Box;
import showrunner.vision.Images;
import showrunner.vision.display.Annotations;
import showrunner.vision.display.DisplayIssue;

/** Has a model confirm or dismiss each issue that the detector found. A screenshot with none is not sent. */
final class ModelReview {
    private static final int SIDE = 1024;
    private static final int MARGINS_ACROSS = 8;

    /** The model's answer. */
    record Reply(String reason, FlaggedIssue.Verdict verdict) {}

    private final String system = Template.load(ModelReview.class, "display.md").fill(Map.of());
    private final Model model;

    ModelReview(Model model) {
        this.model = model;
    }

    Inspection of(Inspection inspection) {
        if (inspection.flagged().isEmpty()) {
            return inspection;
        }
        BufferedImage screenshot = Images.read(inspection.file());
        List<FlaggedIssue> reviewed = new ArrayList<>();
        for (FlaggedIssue flagged : inspection.flagged()) {
            Reply reply = ask(screenshot, flagged.issue());
            reviewed.add(new FlaggedIssue(flagged.issue(), reply.verdict(), reply.reason()));
        }
        return new Inspection(inspection.file(), reviewed, null);
    }

    private Reply ask(BufferedImage screenshot, DisplayIssue issue) {
        int margin = Math.min(screenshot.getWidth(), screenshot.getHeight()) / MARGINS_ACROSS;
        Box near = issue.box()
                .grown(margin, margin)
                .intersection(new Box(0, 0, screenshot.getWidth(), screenshot.getHeight()));
        List<Picture> pictures = List.of(
                picture("The screenshot", Annotations.draw(screenshot, List.of(issue))),
                picture("The place", screenshot.getSubimage(near.left(), near.top(), near.width(), near.height())));
        String report = "The detector reports: " + issue.kind().sentence() + ".";
        try {
            return model.ask(new Question<>(
                            "display", system, List.of(), report, pictures, Reply.class, reply -> Optional.empty()))
                    .value();
        } catch (UnusableAnswerException e) {
            return new Reply("Its answer was unusable.", FlaggedIssue.Verdict.CANNOT_TELL);
        }
    }

    private static Picture picture(String caption, BufferedImage image) {
        return new Picture(caption, Pictures.jpeg(Screenshot.of(Images.opaque(image)), SIDE), "image/jpeg");
    }
}
