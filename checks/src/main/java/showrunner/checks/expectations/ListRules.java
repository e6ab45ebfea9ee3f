package showrunner.checks.expectations;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.checks.Phrases;
import showrunner.checks.expectations.ScreenContent.PlacedRow;
import showrunner.checks.expectations.ScreenContent.PlacedText;
import showrunner.checks.expectations.ScreenContent.Source;
import showrunner.device.Bounds;
import showrunner.device.Direction;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.language.expectations.Match;
import showrunner.language.expectations.Name;
import showrunner.language.expectations.Statement;
import showrunner.trace.ListItem;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** Judges how many rows a list has, how often a text is there, and in what order. */
final class ListRules {
    private static final Set<String> ANY_ROW = Set.of("item", "row", "entry", "result");
    private static final Pattern NO_ITEM = Pattern.compile("(?:no|nothing|empty|add|new|create|loading)(?: .*)?");

    private final WholeScreen seen;
    private final View view;

    ListRules(WholeScreen seen) {
        this.seen = seen;
        this.view = seen.view();
    }

    RuleOutcome count(Name place, String noun, Statement.Range range) {
        if (!TextRules.namesScreen(place, view)) {
            return RuleOutcome.unchecked("The screen in front is " + Phrases.screen(view) + ".");
        }
        String thing = singular(Words.plain(noun));
        List<PlacedRow> rows = seen.rows();
        List<PlacedText> stated = seen.texts().stream()
                .filter(text -> text.source() == Source.TEXT
                        && text.row() == null
                        && stated(text, thing).isPresent())
                .toList();
        Optional<String> doubt = uncountable(rows);
        if (stated.size() == 1) {
            int number = stated(stated.get(0), thing).orElseThrow();
            String says = "The screen says " + Words.quote(stated.get(0).words());
            boolean contradicted = doubt.isEmpty() && range.includes(number) != range.includes(rows.size());
            String both = says + ", and its list has " + rows(rows) + ".";
            RuleOutcome answer = contradicted
                    ? isCalled(thing, rows)
                            ? RuleOutcome.of(false, both, stated.get(0).bounds())
                            : RuleOutcome.unchecked(both)
                    : RuleOutcome.of(
                            range.includes(number), says + ".", stated.get(0).bounds());
            return doubt.isEmpty() ? answer.ifWhole(seen) : answer;
        }
        if (doubt.isPresent()) {
            return RuleOutcome.unchecked(doubt.get());
        }
        if (!ANY_ROW.contains(thing) && !isCalled(thing, rows)) {
            return RuleOutcome.unchecked(
                    "Nothing says that the rows are " + noun + ". Write \"rows\" to count them all.");
        }
        RuleOutcome answer = RuleOutcome.of(range.includes(rows.size()), "The list has " + rows(rows) + ".", null);
        boolean settled = seen.joined() && rows.size() >= range.least() && range.most() == Integer.MAX_VALUE;
        return settled ? answer : answer.ifWhole(seen);
    }

    RuleOutcome times(Statement.Times claim) {
        List<PlacedText> texts = seen.texts().stream()
                .filter(text -> claim.place().kind() != Name.Kind.LIST || text.row() != null)
                .filter(text -> Match.within(text.words(), claim.text()) != Match.NO)
                .toList();
        boolean plain = texts.stream()
                .allMatch(text -> text.source() == Source.TEXT
                        && Match.within(text.words(), claim.text()) == Match.YES
                        && Words.plain(text.words()).split(Pattern.quote(Words.plain(claim.text())), -1).length == 2);
        if (!plain || (claim.place().kind() == Name.Kind.LIST && seen.rows().isEmpty() && view.shows(claim.text()))) {
            return RuleOutcome.unchecked(
                    "It is not clear which of the texts like " + Words.quote(claim.text()) + " count.");
        }
        int count = claim.place().kind() == Name.Kind.LIST
                ? (int) texts.stream().map(PlacedText::row).distinct().count()
                : texts.size();
        String evidence = Words.quote(claim.text()) + " is there " + (count == 1 ? "once." : count + " times.");
        return RuleOutcome.of(claim.range().includes(count), evidence, null).ifWhole(seen);
    }

    RuleOutcome order(Statement.Order claim) {
        List<PlacedText> upper = places(claim.upper());
        List<PlacedText> lower = places(claim.lower());
        if (upper.size() != 1 || lower.size() != 1 || !seen.joined()) {
            String text = upper.size() != 1 ? claim.upper() : claim.lower();
            return RuleOutcome.notFound(Words.quote(text) + " was not found in exactly one place.");
        }
        Bounds one = upper.get(0).bounds();
        Bounds other = lower.get(0).bounds();
        boolean above = one.bottom() <= other.centre().y();
        if (!above && other.bottom() > one.centre().y()) {
            return RuleOutcome.unchecked("The two stand side by side.");
        }
        return RuleOutcome.of(
                above,
                Words.quote(claim.upper()) + (above ? " is above " : " is below ") + Words.quote(claim.lower()) + ".",
                null);
    }

    RuleOutcome position(Statement.Position claim) {
        List<PlacedRow> rows = seen.rows();
        Optional<String> doubt = uncountable(rows);
        if (doubt.isPresent() || rows.isEmpty()) {
            return RuleOutcome.unchecked(doubt.orElse("The list is empty."));
        }
        if (!seen.joined() || !seen.reached(claim.first() ? Direction.UP : Direction.DOWN)) {
            return RuleOutcome.notFound("The end of the list could not be seen.");
        }
        List<String> words = seen.textsOf(rows.get(claim.first() ? 0 : rows.size() - 1)).stream()
                .map(PlacedText::words)
                .toList();
        String evidence =
                (claim.first() ? "The first row shows " : "The last row shows ") + RuleOutcome.quoted(words) + ".";
        boolean whole = words.stream().anyMatch(text -> Match.whole(text, claim.text()) == Match.YES);
        return whole || words.stream().allMatch(text -> Match.within(text, claim.text()) == Match.NO)
                ? RuleOutcome.of(whole, evidence, null)
                : RuleOutcome.unchecked(evidence + " That may or may not be meant.");
    }

    /** The name of the item that was removed last, if its list is in front and had only one of that name. */
    Optional<String> removed() {
        Trace trace = seen.played();
        int order = trace.latest(trace.size(), transition -> Vocabulary.REMOVE.begins(transition.label()));
        return order < 0
                ? Optional.empty()
                : ListItem.of(trace, order)
                        .filter(item -> item.list().id().equals(view.id())
                                && item.rowsIn(item.list()).size() == 1)
                        .map(ListItem::name);
    }

    /** The texts that are just that, else those that have it in them; in the list, if it is there. */
    private List<PlacedText> places(String wanted) {
        List<PlacedText> partly = seen.texts().stream()
                .filter(text -> text.source() == Source.TEXT && Match.within(text.words(), wanted) == Match.YES)
                .toList();
        List<PlacedText> exact = partly.stream()
                .filter(text -> Match.whole(text.words(), wanted) == Match.YES)
                .toList();
        List<PlacedText> found = exact.isEmpty() && seen.whole() ? partly : exact;
        List<PlacedText> listed =
                found.stream().filter(text -> text.row() != null).toList();
        return listed.isEmpty() ? found : listed;
    }

    /** Why the rows are not the items of one list. */
    private Optional<String> uncountable(List<PlacedRow> rows) {
        boolean emptied = seen.played().transitions().stream()
                .anyMatch(made -> made.before().id().equals(view.id())
                        && !made.before().rows().isEmpty());
        if (rows.isEmpty() && seen.first().lists().isEmpty() && !emptied) {
            return Optional.of("No list can be made out in " + Phrases.screen(view) + ".");
        }
        if (view.overlay()) {
            return Optional.of("A dialog or a menu is in front.");
        }
        // A row that the list's edge cuts off has fewer texts than the others.
        long sorts = rows.stream()
                .map(row -> row.list().id() + row.shape().replaceFirst(row.scrolls() ? "\\d$" : "$", ""))
                .distinct()
                .count();
        List<Integer> sizes = rows.stream()
                .map(row -> Math.min(2, seen.textsOf(row).size()))
                .distinct()
                .toList();
        boolean placeholder = !rows.isEmpty()
                && Stream.of(rows.get(0), rows.get(rows.size() - 1))
                        .map(seen::textsOf)
                        .anyMatch(texts -> NO_ITEM.matcher(
                                        Words.plain(texts.get(0).words()))
                                .matches());
        boolean mixed = sorts > 1
                || (sizes.size() > 1 && seen.whole())
                || seen.first().lists().size() > 1;
        return mixed || placeholder || seen.hasWordlessRows()
                ? Optional.of("The list's items cannot be told from its other rows, such as headers.")
                : Optional.empty();
    }

    /** Whether the screen's title, or the id of its list, calls the rows so. */
    private boolean isCalled(String thing, List<PlacedRow> rows) {
        Stream<String> ids = Stream.concat(
                        seen.first().lists().stream(), rows.stream().map(PlacedRow::list))
                .map(list -> Words.ofId(list.id().replaceFirst(".*/", "")));
        return Stream.concat(Stream.of(Words.plain(view.name())), ids)
                .flatMap(name -> Stream.of(name.split(" ")))
                .anyMatch(word -> singular(word).equals(thing));
    }

    /** The 3 of "3 episodes", but not that of "1 of 3 episodes" or "3 episodes left". */
    private static Optional<Integer> stated(PlacedText text, String thing) {
        return Stream.of(text.words().split("\\s*[·•|()]\\s*|, "))
                .map(part -> part.strip().split(" "))
                .filter(words -> words.length == 2
                        && words[0].matches("\\d{1,6}")
                        && singular(Words.plain(words[1])).equals(thing))
                .map(words -> Integer.parseInt(words[0]))
                .findFirst();
    }

    private String rows(List<PlacedRow> rows) {
        List<String> names =
                rows.stream().map(row -> seen.textsOf(row).get(0).words()).toList();
        return rows.isEmpty()
                ? "no rows"
                : rows.size() + (rows.size() == 1 ? " row: " : " rows: ") + RuleOutcome.quoted(names);
    }

    private static String singular(String noun) {
        return noun.replaceFirst("ies$", "y").replaceFirst("(?<=s|x|ch|sh)es$|(?<!s)s$", "");
    }
}
