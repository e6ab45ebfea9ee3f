package showrunner.cli.setup;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import showrunner.cli.UsageException;
import showrunner.device.Screenshot;
import showrunner.prompts.Budget;
import showrunner.prompts.Model;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Models;
import showrunner.prompts.Picture;
import showrunner.prompts.Question;

/** Asks a model one small question that needs all that the agents need: the service, the key, pictures and a schema. */
final class Eyesight {
    private static final int SIDE = 64;

    private Eyesight() {}

    record Seen(String colour) {}

    static String test(ModelSettings settings, Budget budget) {
        var image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D canvas = image.createGraphics();
        canvas.setColor(Color.GREEN);
        canvas.fillRect(0, 0, SIDE, SIDE);
        canvas.dispose();
        var question = new Question<>(
                "doctor",
                "You describe pictures.",
                List.of(),
                "Name the colour of the picture, in English.",
                List.of(new Picture("The picture", Screenshot.of(image).png(), "image/png")),
                Seen.class,
                answer -> Optional.empty());
        try (Model model = Models.open(settings, budget)) {
            if (!model.ask(question).value().colour().matches("(?is).*(green|lime).*")) {
                throw new UsageException(
                        settings + " answers, but does not see pictures. Name a model that does with --model.");
            }
        }
        return settings + " answers, and sees pictures";
    }
}
