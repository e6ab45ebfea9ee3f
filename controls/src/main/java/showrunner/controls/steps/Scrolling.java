package showrunner.controls.steps;

import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Scrolls to an end, or until some words are in sight. */
final class Scrolling {
    private static final int MOST_SCROLLS = 30;
    /** More of the picture than a cursor or a clock takes. */
    private static final double LEAST_SHARE = 0.005;

    private static final int SAMPLE_GAP = 3;

    /** So many characters are surely on the screen together. */
    private static final int GLANCE = 200;

    private Scrolling() {}

    static void toEnd(Direction direction, Actor actor) throws StepFailure {
        until(view -> false, direction, actor);
    }

    static void toWords(String words, Direction direction, Actor actor) throws StepFailure {
        boolean moved = true;
        while (moved && inSight(words, actor.view()).isEmpty() && actor.looksLeft() > 0) {
            moved = once(direction, actor);
        }
        String text = inSight(words, actor.view())
                .orElseThrow(() -> new StepFailure("Scrolling did not bring " + Words.quote(words) + " into sight."));
        if (text.length() > GLANCE) {
            inLongText(words, text, actor);
        }
    }

    /** The shortest text that holds the words. The sliver of a row at a list's edge shows none. */
    private static Optional<String> inSight(String words, View view) {
        int line =
                Math.max(view.screen().bounds().width(), view.screen().bounds().height()) / 50;
        return view.screen()
                .nodes()
                .filter(node -> node.bounds().height() >= line)
                .flatMap(node -> Stream.of(node.text(), node.description()))
                .filter(text -> Words.holds(text, words))
                .min(Comparator.comparing(String::length));
    }

    /** The hierarchy has all of a text while any of it shows, so only its two ends are known to be in sight. */
    private static void inLongText(String words, String text, Actor actor) throws StepFailure {
        int reach = Math.min(text.length(), GLANCE + words.length());
        if (Words.holds(text.substring(text.length() - reach), words)) {
            until(view -> !cut(text, view, Direction.DOWN), Direction.DOWN, actor);
        } else if (Words.holds(text.substring(0, reach), words)) {
            until(view -> !cut(text, view, Direction.UP), Direction.UP, actor);
        } else {
            for (Direction way : List.of(Direction.DOWN, Direction.UP)) {
                if (cut(text, actor.view(), way)
                        && once(way, actor)
                        && (cut(text, actor.view(), Direction.UP) || cut(text, actor.view(), Direction.DOWN))) {
                    throw new StepFailure(
                            Words.quote(words) + " lies in the middle of one long text, where only a model"
                                    + " can see it. Write \"Scroll down\" or \"Scroll to the bottom\".");
                }
            }
        }
    }

    /** Whether the text may go on beyond that edge of what scrolls. */
    private static boolean cut(String text, View view, Direction edge) {
        Bounds list = view.mainList().map(Control::bounds).orElse(view.screen().bounds());
        return view.screen()
                .nodes()
                .filter(node -> node.text().equals(text))
                .map(Node::bounds)
                .anyMatch(box -> (edge == Direction.UP ? box.top() - list.top() : list.bottom() - box.bottom())
                        < list.height() / 16);
    }

    private static void until(Predicate<View> there, Direction direction, Actor actor) throws StepFailure {
        for (int i = 0; i < MOST_SCROLLS; i++) {
            if (there.test(actor.view()) || !once(direction, actor)) {
                return;
            }
        }
        throw new StepFailure("The end was not reached in " + MOST_SCROLLS + " scrolls.");
    }

    /** Tells whether anything moved. */
    private static boolean once(Direction direction, Actor actor) throws StepFailure {
        View view = actor.view();
        Move move = Moves.scroll(direction, view.mainList().orElse(null), view);
        Transition made = actor.looksLeft() > 0 ? actor.look(move) : actor.make(move);
        return made.changed() || pictureMoved(view, actor.view());
    }

    /** One long text, a web page or a drawing has the same hierarchy wherever it is scrolled to. */
    private static boolean pictureMoved(View before, View after) {
        if (!before.pictured() || !after.pictured()) {
            return false;
        }
        BufferedImage was = before.screen().screenshot().image();
        BufferedImage is = after.screen().screenshot().image();
        int sampled = 0;
        int different = 0;
        for (int y = 0; y < Math.min(was.getHeight(), is.getHeight()); y += SAMPLE_GAP) {
            for (int x = 0; x < Math.min(was.getWidth(), is.getWidth()); x += SAMPLE_GAP) {
                sampled++;
                different += was.getRGB(x, y) == is.getRGB(x, y) ? 0 : 1;
            }
        }
        return different > LEAST_SHARE * sampled;
    }
}
