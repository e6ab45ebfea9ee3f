package showrunner.cli.setup;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import showrunner.cli.UsageException;
import showrunner.device.Pictures;
import showrunner.device.Screenshot;
import showrunner.prompts.Budget;
import showrunner.prompts.Model;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Models;
import showrunner.prompts.Picture;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;

/**
 * Asks a model one question of the shape and size that the agents ask: a story, a history, a list of controls and two
 * screenshots, under a schema with a list, a choice and a null. The answer shows whether each part arrived.
 */
final class ModelProbe {
    private static final int WIDTH = 540;
    private static final int HEIGHT = 1200;
    private static final int CONTROLS = 150;
    private static final String TITLE = "Marmalade";

    private ModelProbe() {}

    enum Colour {
        RED,
        GREEN,
        BLUE,
        YELLOW,
        CANNOT_SEE
    }

    record Seen(@Nullable String title, List<Colour> colours) {}

    static String test(ModelSettings settings, Budget budget) {
        String controls = IntStream.rangeClosed(1, CONTROLS)
                .mapToObj(row -> "#" + row + " button \"Note " + row + "\" in the list, cell " + row)
                .collect(Collectors.joining("\n"));
        var question = new Question<>(
                "doctor",
                "You test apps. You are given a story, what was done, the controls on the screen, and screenshots.",
                List.of(
                        Quoted.data("story", "Create a note with the title " + TITLE + "."),
                        Quoted.data("done so far", "Opened the app.")),
                Quoted.data("controls", controls)
                        + "\n\nGive the note's title from the story, or null if there is no story, and the colour of"
                        + " each screenshot in order.",
                List.of(screenshot("The screen before", Color.GREEN), screenshot("The screen now", Color.BLUE)),
                Seen.class,
                answer -> Optional.empty());
        try (Model model = Models.open(settings, budget)) {
            Seen seen = model.ask(question).value();
            if (seen.title() == null || !seen.title().matches("(?is).*" + TITLE + ".*")) {
                throw new UsageException(settings + " answers, but missed the start of the question. Give it a larger"
                        + " context; start Ollama with OLLAMA_CONTEXT_LENGTH=32768.");
            }
            if (!seen.colours().equals(List.of(Colour.GREEN, Colour.BLUE))) {
                throw new UsageException(
                        settings
                                + " answers, but does not see pictures, or not two at once. Name a model that does with --model.");
            }
        }
        return settings + " answers, reads a whole story, and sees pictures";
    }

    private static Picture screenshot(String caption, Color colour) {
        var image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setColor(colour);
        canvas.fillRect(0, 0, WIDTH, HEIGHT);
        canvas.dispose();
        return new Picture(caption, Pictures.jpeg(Screenshot.of(image), HEIGHT), "image/jpeg");
    }
}
