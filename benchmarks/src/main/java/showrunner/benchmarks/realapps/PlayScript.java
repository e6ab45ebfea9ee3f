package showrunner.benchmarks.realapps;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.device.Screen;

/**
 * The exact way to play a story, and how to know its end. The agents never see it.
 *
 * @param moves a line each, as {@link ScriptMoves} reads them
 * @param shown what the last screen shows, from the lines "see TEXT"
 * @param gone what it does not show, from the lines "miss TEXT"
 * @param bug from the line "bug TEXT" of a story that leads to a known bug: what a finding of that bug says
 */
record PlayScript(List<String> moves, List<String> shown, List<String> gone, Optional<String> bug) {
    static PlayScript parse(List<String> lines) {
        return new PlayScript(
                lines.stream()
                        .filter(line -> !line.matches("(see|miss|bug) .*"))
                        .toList(),
                after("see ", lines).toList(),
                after("miss ", lines).toList(),
                after("bug ", lines).findFirst());
    }

    boolean endsOn(Screen screen) {
        String texts = String.join("\n", Sight.texts(screen));
        return shown.stream().allMatch(texts::contains) && gone.stream().noneMatch(texts::contains);
    }

    private static Stream<String> after(String word, List<String> lines) {
        return lines.stream().filter(line -> line.startsWith(word)).map(line -> line.substring(word.length()));
    }
}
