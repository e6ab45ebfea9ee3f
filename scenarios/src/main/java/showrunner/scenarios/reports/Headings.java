package showrunner.scenarios.reports;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import showrunner.language.words.Cues;
import showrunner.language.words.Cues.Cue;
import showrunner.language.words.Spelling;
import showrunner.language.words.WordList;

/** Tells headings from other lines, however they are marked or spelt. Thread-safe. */
final class Headings {
    /** @param rest what follows it on its line */
    record Heading(Section section, String label, String rest) {}

    private static final Pattern LABELLED = Pattern.compile(
            "[*_]{0,3}+([^:：?*_\"]{1,90}+)(?:[*_]{0,3}+ ?(?:[:：]-?+(?!//)|\\?)(?:[*_]{1,3}+(?![^ ])|\\*\\*)?|(?<=\\w)\\*\\*(?= )(?: [-–])?) *+(.*+)");
    private static final Pattern DASHED = Pattern.compile("([\\p{L} ]{2,30}?) (?:[-–=]|[-=]>) (.*+)");
    private static final Pattern BRACKETS = Pattern.compile("\\([^()]*+\\)");
    private static final int MOST_WORDS = 16;

    private final Cues cues;
    private final Set<String> vocabulary = new HashSet<>();
    private final List<String> oftenMisspelt = List.of(
            "reproduce",
            "reproduction",
            "expected",
            "actual",
            "behaviour",
            "behavior",
            "result",
            "description",
            "preconditions");
    private final Set<String> cases;

    Headings() {
        WordList lists = new WordList(Headings.class, "headings.txt");
        List<String> sections = lists.names().stream()
                .filter(name -> !name.equals("filler") && !name.equals("case"))
                .toList();
        cues = new Cues(lists, sections);
        lists.names()
                .forEach(name -> lists.list(name).forEach(phrase -> vocabulary.addAll(List.of(phrase.split(" ")))));
        cases = lists.set("case");
    }

    /** @param lenient whether one telling word is enough in a marked heading, as it is in a bug report */
    Optional<Heading> of(Line line, boolean lenient) {
        String text = InlineMarkup.unemphasised(line.text());
        boolean bold = text.length() < line.text().length();
        Optional<Heading> labelled = labelled(text);
        if (labelled.isPresent()) {
            return labelled;
        }
        if (text.length() > 150) {
            return Optional.empty();
        }
        List<String> words = words(text);
        boolean announces = text.endsWith(":") || text.endsWith("?");
        boolean marked =
                line.level() > 0 || (bold && !line.isItem() && (announces || (words.size() <= 5 && line.apart())));
        Optional<Section> section = section(words);
        boolean plain = !line.isItem()
                && section.isPresent()
                && (announces || marked || !isStatement(words))
                && (isHeadingWords(words) || (announces && announcesStory(words)));
        if (plain || (marked && lenient && section.isPresent())) {
            return Optional.of(new Heading(section.orElseThrow(), text, ""));
        }
        boolean titles = line.level() > 0
                || (marked && announces)
                || (!line.isItem() && namesCase(text) && (announces || words.size() <= 2));
        return titles ? Optional.of(new Heading(Section.OTHER, text, "")) : Optional.empty();
    }

    /** "Expected result: it opens". */
    Optional<Heading> labelled(String text) {
        for (Pattern form : List.of(LABELLED, DASHED)) {
            Matcher found = form.matcher(text);
            List<String> words = found.matches() ? words(found.group(1)) : List.of();
            Optional<Section> section = section(words).filter(any -> isHeadingWords(words));
            if (section.isPresent()) {
                String rest = found.group(2).strip();
                // Forms ask two questions in one heading.
                boolean asksAgain = text.contains("? W") && rest.contains("?");
                return Optional.of(new Heading(
                        section.get(),
                        found.group(1).strip(),
                        asksAgain ? rest.substring(rest.indexOf('?') + 1).strip() : rest));
            }
        }
        return Optional.empty();
    }

    /** "Case 2", "Scenario B: offline". */
    boolean namesCase(String label) {
        List<String> words = Cues.words(label);
        return IntStream.range(1, Math.min(3, words.size()))
                .anyMatch(at -> cases.contains(words.get(at - 1))
                        && words.get(at).length() == 1
                        && !words.get(at).equals("i")
                        && (at + 1 == words.size() || !words.get(at).equals("a") || label.contains("A")));
    }

    /** "Steps to reproduce on a tablet:", "Here is what I expected to see on the screen:". */
    private boolean announcesStory(List<String> words) {
        boolean steps = section(words).equals(Optional.of(Section.STEPS)) && !words.contains("not");
        return words.size() <= MOST_WORDS
                && (steps || Set.of("expected", "actual", "observed").contains(words.get(0)));
    }

    /** "The note is first" is made of headings' words; "This is what happens" and "Steps are" are headings still. */
    private static boolean isStatement(List<String> words) {
        int verb = Math.max(words.indexOf("is"), Math.max(words.indexOf("are"), words.indexOf("was")));
        return verb > 0
                && verb < words.size() - 1
                && !Set.of("what", "how", "here", "this", "these", "following", "steps", "expected", "actual")
                        .contains(words.get(0));
    }

    private boolean isHeadingWords(List<String> words) {
        return words.size() <= MOST_WORDS && vocabulary.containsAll(words);
    }

    /** "Bug" and "what" open many headings that go on to say more: "What did you expect?", "Bug reproduction". */
    private Optional<Section> section(List<String> words) {
        return cues.in(words).stream()
                .min(Comparator.comparing((Cue cue) -> cue.length() == 1
                                && (cue.list().equals("description")
                                        || Set.of("test", "result", "results", "scenario", "info", "android")
                                                .contains(words.get(cue.start()))))
                        .thenComparing(Cue::start)
                        .thenComparing(cue -> -cue.length()))
                .map(cue -> Section.valueOf(cue.list().toUpperCase(Locale.ROOT)));
    }

    private List<String> words(String label) {
        String bare = label.indexOf('(') < 0 ? label : BRACKETS.matcher(label).replaceAll("");
        return Cues.words(bare).stream()
                .filter(word -> !Character.isDigit(word.charAt(0)))
                .map(word -> vocabulary.contains(word)
                        ? word
                        : oftenMisspelt.stream()
                                .filter(known -> Spelling.isSlip(known, word))
                                .findFirst()
                                .orElse(word))
                .toList();
    }
}
