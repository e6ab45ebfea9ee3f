package showrunner.checks.expectations;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.checks.expectations.ScreenContent.PlacedRow;
import showrunner.checks.expectations.ScreenContent.PlacedText;
import showrunner.checks.expectations.ScreenContent.Source;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.Control.Role;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.language.expectations.Match;
import showrunner.language.expectations.Name;
import showrunner.language.expectations.Name.Kind;
import showrunner.language.expectations.Statement;
import showrunner.language.expectations.Statement.Relation;
import showrunner.reports.journal.ExpectationOutcome;

/** Judges what a named thing holds: a field, the value beside a label, a row. */
final class ValueRules {
    private final WholeScreen seen;

    ValueRules(WholeScreen seen) {
        this.seen = seen;
    }

    /** Empty if nothing has that name. */
    Optional<RuleOutcome> value(Statement.HasText claim) {
        Name name = claim.place();
        List<RuleOutcome> answers = name.kind() == Kind.ROW
                ? rows(name).stream().map(row -> inRow(claim, row)).toList()
                : fields(name).stream().map(field -> inField(claim, field)).toList();
        if (answers.isEmpty() && (name.kind() == Kind.FIELD || !TextRules.namesScreen(name, seen.view()))) {
            answers = seen.texts().stream()
                    .filter(text -> text.source() == Source.TEXT)
                    .flatMap(text -> besideLabel(claim, text).stream())
                    .toList();
        }
        return RuleOutcome.agreed(name, answers);
    }

    Optional<RuleOutcome> empty(Statement.Empty claim) {
        return RuleOutcome.agreed(
                claim.place(),
                fields(claim.place()).stream()
                        .map(field -> RuleOutcome.of(
                                field.value().isBlank() == claim.wanted(), holds(field), seen.mark(field)))
                        .toList());
    }

    /** Fields and drop-downs. "Price" also names "Price (EUR)", where nothing is called just that. */
    private List<Control> fields(Name name) {
        List<Control> all = seen.controls()
                .filter(control -> control.role() == Role.FIELD
                        || (control.role() != Role.SLIDER && !control.value().isEmpty()))
                .toList();
        List<Control> exact = all.stream()
                .filter(field -> Words.same(caption(field), name.words()))
                .toList();
        return !exact.isEmpty()
                ? exact
                : all.stream()
                        .filter(field -> Words.same(caption(field).replaceFirst("\\(.*\\)\\W*$", ""), name.words()))
                        .toList();
    }

    private static String caption(Control field) {
        return field.role() == Role.FIELD || field.context().isEmpty()
                ? field.label()
                : field.context().get(0);
    }

    private RuleOutcome inField(Statement.HasText claim, Control field) {
        String value = field.value().strip();
        String wanted = claim.text().words().strip();
        if (field.has(Node.Flag.PASSWORD)) {
            return RuleOutcome.unchecked(Words.quote(caption(field)) + " hides what it holds.");
        }
        Match match = compare(claim, value);
        // In what was typed, case and punctuation are the point.
        boolean verbatim = value.contains(wanted)
                && (claim.relation() == Relation.CONTAINS
                        || value.equals(wanted)
                        || Match.numbers(wanted).equals(List.of(wanted)));
        if (match == Match.YES && !verbatim && field.role() == Role.FIELD) {
            match = Match.NEAR;
        }
        return answer(claim, match, holds(field), seen.mark(field));
    }

    private static String holds(Control field) {
        boolean hidden = field.has(Node.Flag.PASSWORD);
        return Words.quote(caption(field))
                + (field.value().isBlank()
                        ? " is empty."
                        : hidden ? " is filled." : " holds " + Words.quote(field.value()) + ".");
    }

    /** The value of a label: after its colon, the only other text of its layout or its line, or the rest of a short row. */
    private Optional<RuleOutcome> besideLabel(Statement.HasText claim, PlacedText label) {
        String name = claim.place().words();
        String[] halves = label.words().split(":\\s+", 2);
        String value = halves.length == 2 && Words.same(halves[0], name) ? halves[1] : "";
        if (value.isBlank() && Match.whole(label.words(), name) != Match.YES) {
            return Optional.empty();
        }
        PlacedRow row = label.row();
        List<PlacedText> line = seen.texts().stream()
                .filter(text ->
                        !text.equals(label) && text.source() == Source.TEXT && text.scrolls() == label.scrolls())
                .filter(text -> text.bounds().top() < label.bounds().centre().y()
                        && text.bounds().bottom() > label.bounds().centre().y())
                .toList();
        boolean inBar = seen.view().controls().stream()
                .anyMatch(control -> control.bounds().contains(label.bounds())
                        && row == null
                        && (control.role() == Role.TAB
                                || (control.role() == Role.BUTTON
                                        && control.texts().size() == 1)));
        if (value.isBlank() && !inBar) {
            boolean alone = line.size() == 1
                    && line.get(0).bounds().left() >= label.bounds().centre().x();
            value = !label.partner().isBlank() && claim.place().kind() != Kind.ROW
                    ? label.partner()
                    : alone ? line.get(0).words() : "";
        }
        Match match = value.isBlank() ? Match.NO : compare(claim, value);
        String evidence = Words.quote(name) + " shows " + Words.quote(value) + ".";
        if (row == null || match == Match.YES || (!value.isBlank() && halves.length == 2)) {
            return value.isBlank()
                    ? Optional.empty()
                    : Optional.of(answer(claim, match, evidence, mark(label.bounds())));
        }
        List<PlacedText> parts = seen.textsOf(row).stream()
                .filter(text -> text.source() == Source.TEXT)
                .toList();
        RuleOutcome inRow = inRow(claim, row);
        boolean found = inRow.outcome() == (claim.wanted() ? ExpectationOutcome.HELD : ExpectationOutcome.BROKEN);
        // In a card of several labels, a value that is somewhere in it may be another label's.
        return Optional.of(
                found && (parts.size() > 3 || !parts.get(0).equals(label) || claim.relation() == Relation.IS)
                        ? RuleOutcome.unchecked(
                                "Which value of its row belongs to " + Words.quote(name) + " is not clear.")
                        : inRow);
    }

    /** The rows that have a text of just that name, else those in which it is a part of one. */
    private List<PlacedRow> rows(Name name) {
        List<PlacedRow> exact = new ArrayList<>();
        List<PlacedRow> partly = new ArrayList<>();
        for (PlacedRow row : seen.rows()) {
            List<String> words = words(row).toList();
            if (words.stream().anyMatch(text -> Match.whole(text, name.words()) == Match.YES)) {
                exact.add(row);
            } else if (words.stream().anyMatch(text -> Match.within(text, name.words()) == Match.YES)) {
                partly.add(row);
            }
        }
        return exact.isEmpty() && seen.whole() && name.quoted() ? partly : exact;
    }

    private Stream<String> words(PlacedRow row) {
        return seen.textsOf(row).stream()
                .filter(text -> text.source() != Source.UNSEEN)
                .map(PlacedText::words);
    }

    private RuleOutcome inRow(Statement.HasText claim, PlacedRow row) {
        String name = claim.place().words();
        List<String> values =
                words(row).filter(text -> Match.whole(text, name) != Match.YES).toList();
        String wanted = claim.text().words();
        Match match = values.stream()
                .map(text -> claim.relation() == Relation.IS ? Match.whole(text, wanted) : Match.within(text, wanted))
                .reduce(Match.NO, Match::or);
        if (match == Match.NO
                && (Match.within(String.join(" ", words(row).toList()), wanted) != Match.NO
                        || (!claim.text().quoted()
                                && values.stream().anyMatch(text -> compare(claim, text) != Match.NO)))) {
            match = Match.NEAR;
        }
        RuleOutcome answer = answer(
                claim,
                match,
                "The row " + Words.quote(name) + " shows "
                        + (values.isEmpty() ? "nothing else" : RuleOutcome.quoted(values)) + ".",
                mark(row.bounds()));
        return match == Match.YES ? answer : answer.ifWhole(seen);
    }

    /** One value with what is expected of it. */
    private static Match compare(Statement.HasText claim, String value) {
        String wanted = claim.text().words();
        Match within = Match.within(value, wanted);
        Match match = claim.relation() == Relation.CONTAINS ? within : Match.whole(value, wanted);
        List<String> numbers = Match.numbers(wanted);
        if (match != Match.NO) {
            return match;
        }
        boolean partOfIt = claim.relation() != Relation.IS
                && (within == Match.YES
                        || (numbers.isEmpty()
                                && value.toLowerCase(Locale.ROOT).contains(wanted.toLowerCase(Locale.ROOT))));
        // "40 l" against a field that holds 40, or "60 minutes" against "1 hour".
        String unit = wanted.replaceAll("[^\\p{L}]", "");
        boolean otherUnit = !numbers.isEmpty()
                && (numbers.equals(Match.numbers(value))
                        ? !unit.isEmpty() && value.matches("\\P{L}*")
                                || !claim.text().quoted()
                        : !claim.text().quoted()
                                && !unit.isEmpty()
                                && !value.matches("\\P{L}*")
                                && !value.replaceAll("[^\\p{L}]", "").equalsIgnoreCase(unit));
        return partOfIt || otherUnit ? Match.NEAR : Match.NO;
    }

    private static RuleOutcome answer(Statement.HasText claim, Match match, String evidence, @Nullable Bounds mark) {
        return match == Match.NEAR
                ? RuleOutcome.unchecked(evidence + " That may or may not be meant.")
                : RuleOutcome.of((match == Match.YES) == claim.wanted(), evidence, mark);
    }

    private @Nullable Bounds mark(Bounds bounds) {
        return seen.view().screen().bounds().contains(bounds) ? bounds : null;
    }
}
