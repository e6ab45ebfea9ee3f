package showrunner.checks.expectations;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.checks.Phrases;
import showrunner.checks.Suspicion;
import showrunner.language.Words;
import showrunner.language.expectations.ExpectationParser;
import showrunner.language.expectations.Name;
import showrunner.language.expectations.Name.Kind;
import showrunner.language.expectations.Statement;
import showrunner.reports.finding.Assertion;
import showrunner.reports.finding.Probe;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.trace.Trace;

/** An "Expect:" line, which rules judge only if they understand all of it and find on the screen all that it names. */
public final class Expectation {
    private static final Name LIST = new Name("", false, Kind.LIST);

    /** @param evidence what was seen, or why no rule could judge it */
    public record Result(ExpectationOutcome outcome, String evidence, Optional<Suspicion> suspicion) {}

    private final String text;
    private final List<Statement> statements;

    private Expectation(String text) {
        this.text = text;
        this.statements = ExpectationParser.parse(text);
    }

    public static Expectation read(String text) {
        return new Expectation(text.strip());
    }

    /** Whether no rule understands it, whatever the screen shows. */
    public boolean needsModel() {
        return statements.isEmpty();
    }

    /** Its unquoted names. A rule judges it only if the app has these very words. */
    public List<String> bareNames() {
        return statements.stream()
                .flatMap(Expectation::names)
                .filter(name -> !name.quoted() && name.words().matches("\\p{L}.*"))
                .map(Name::words)
                .distinct()
                .toList();
    }

    /** Judges the screen on which the trace ends, with what an {@link ExpectationSearch} has seen of its list. */
    public Result judge(Trace trace) {
        if (needsModel()) {
            return unchecked("It takes a model to judge.");
        }
        var seen = new WholeScreen(trace);
        if (!seen.view().readable()) {
            return unchecked("The screen's texts cannot be read.");
        }
        List<RuleOutcome> answers =
                statements.stream().map(statement -> answer(statement, seen)).toList();
        for (int i = 0; i < answers.size(); i++) {
            if (answers.get(i).outcome() == ExpectationOutcome.BROKEN) {
                return broken(statements.get(i), answers.get(i), seen);
            }
        }
        return answers.stream()
                .filter(answer -> answer.outcome() == ExpectationOutcome.UNCHECKED)
                .findFirst()
                .map(answer -> unchecked(answer.evidence()))
                .orElseGet(() -> new Result(
                        ExpectationOutcome.HELD,
                        answers.stream().map(RuleOutcome::evidence).distinct().collect(Collectors.joining(" ")),
                        Optional.empty()));
    }

    /** Whether more of the list could change its outcome. */
    boolean wantsMore(WholeScreen seen) {
        List<RuleOutcome> answers =
                statements.stream().map(statement -> answer(statement, seen)).toList();
        return answers.stream().anyMatch(RuleOutcome::partial)
                && answers.stream().noneMatch(answer -> answer.outcome() == ExpectationOutcome.BROKEN);
    }

    private static RuleOutcome answer(Statement statement, WholeScreen seen) {
        var values = new ValueRules(seen);
        var lists = new ListRules(seen);
        if (statement instanceof Statement.HasText claim) {
            return text(claim, seen);
        } else if (statement instanceof Statement.State claim) {
            return new StateRules(seen).judge(claim);
        } else if (statement instanceof Statement.Count claim) {
            // "Duration shows 15 minutes" reads like a count.
            var amount = new Name(claim.range().least() + " " + claim.noun(), false, Kind.ANY);
            var asValue = new Statement.HasText(claim.place(), Statement.Relation.SHOWS, amount, true, false);
            boolean mayBeValue = claim.place().kind() == Kind.ANY
                    && claim.range().least() == claim.range().most();
            return (mayBeValue ? values.value(asValue) : Optional.<RuleOutcome>empty())
                    .orElseGet(() -> lists.count(claim.place(), claim.noun(), claim.range()));
        } else if (statement instanceof Statement.Times claim) {
            return lists.times(claim);
        } else if (statement instanceof Statement.Order claim) {
            return lists.order(claim);
        } else if (statement instanceof Statement.Position claim) {
            return lists.position(claim);
        } else if (statement instanceof Statement.Empty claim) {
            Name place = claim.place();
            boolean list = place.kind() == Kind.LIST
                    || (place.kind() == Kind.ANY && TextRules.namesScreen(place, seen.view()));
            var range = claim.wanted() ? new Statement.Range(0, 0) : new Statement.Range(1, Integer.MAX_VALUE);
            return (place.kind() == Kind.LIST ? Optional.<RuleOutcome>empty() : values.empty(labelled(claim)))
                    .orElseGet(
                            () -> list ? lists.count(place, "rows", range) : RuleOutcome.unnamed(place, seen.view()));
        }
        return lists.removed()
                .map(item -> text(
                        new Statement.HasText(
                                LIST, Statement.Relation.LISTS, new Name(item, true, Kind.ANY), false, true),
                        seen))
                .orElseGet(() -> RuleOutcome.unchecked("It is not clear which item is meant. Quote its name."));
    }

    private static Statement.Empty labelled(Statement.Empty claim) {
        return new Statement.Empty(labelled(claim.place()), claim.wanted());
    }

    /** "The title" and "the message" may be the fields of those names. */
    private static Name labelled(Name place) {
        return place.words().isEmpty() ? new Name(place.kind().name(), false, Kind.FIELD) : place;
    }

    private static RuleOutcome text(Statement.HasText claim, WholeScreen seen) {
        Name place = claim.place();
        var values = new ValueRules(seen);
        boolean unnamed = place.words().isEmpty();
        boolean part = List.of(Kind.SCREEN, Kind.LIST, Kind.DIALOG, Kind.TAB).contains(place.kind());
        if (part) {
            return place.kind() == Kind.TAB && unnamed
                    ? RuleOutcome.unnamed(labelled(place), seen.view())
                    : new TextRules(seen, claim).judge();
        }
        boolean ofScreen = unnamed
                ? place.kind() == Kind.TITLE || place.kind() == Kind.MESSAGE
                : place.kind() == Kind.ANY && TextRules.namesScreen(place, seen.view());
        return values.value(new Statement.HasText(
                        labelled(place), claim.relation(), claim.text(), claim.wanted(), claim.lasting()))
                .orElseGet(() -> ofScreen
                        ? new TextRules(seen, claim).judge()
                        : RuleOutcome.unnamed(labelled(place), seen.view()));
    }

    private static Stream<Name> names(Statement statement) {
        if (statement instanceof Statement.HasText claim) {
            return Stream.of(claim.place(), claim.text());
        } else if (statement instanceof Statement.State claim) {
            return Stream.of(claim.control());
        } else if (statement instanceof Statement.Count claim) {
            return Stream.of(claim.place());
        }
        return statement instanceof Statement.Empty claim ? Stream.of(claim.place()) : Stream.empty();
    }

    private static Result unchecked(String why) {
        return new Result(ExpectationOutcome.UNCHECKED, why, Optional.empty());
    }

    private Result broken(Statement statement, RuleOutcome answer, WholeScreen seen) {
        String screen = Phrases.screen(seen.view());
        String fact = answer.evidence().replaceFirst("\\.$", "");
        String about = names(statement).map(Name::words).reduce("", (place, last) -> last);
        Assertion assertion = Assertion.NONE;
        if (statement instanceof Statement.Removed) {
            about = new ListRules(seen).removed().orElse("");
            assertion = Assertion.lacking(about);
        } else if (statement instanceof Statement.HasText claim
                && (claim.wanted() || claim.place().words().isEmpty())) {
            assertion = claim.wanted() ? Assertion.showing(about) : Assertion.lacking(about);
        }
        var wording = new Suspicion.Wording(
                Words.shortened(fact.endsWith(screen) ? fact : fact + " in " + screen, 160), text, answer.evidence());
        return new Result(
                ExpectationOutcome.BROKEN,
                answer.evidence(),
                Optional.of(Suspicion.of("expectation", seen.view(), Words.plain(text), 0.6, wording)
                        .concerning(about)
                        .marking(answer.mark())
                        .probing(new Probe.Expected(text))
                        .asserting(assertion)));
    }
}
