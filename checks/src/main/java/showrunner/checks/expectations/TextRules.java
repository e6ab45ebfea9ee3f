package showrunner.checks.expectations;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.checks.Phrases;
import showrunner.checks.expectations.ScreenContent.PlacedText;
import showrunner.checks.expectations.ScreenContent.Source;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Control.Role;
import showrunner.device.DeviceEvent;
import showrunner.language.Words;
import showrunner.language.expectations.Match;
import showrunner.language.expectations.Name;
import showrunner.language.expectations.Name.Kind;
import showrunner.language.expectations.Statement;
import showrunner.language.expectations.Statement.Relation;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Judges whether a text is on the screen, in its list, in its title or in a message. */
final class TextRules {
    private final WholeScreen seen;
    private final View view;
    private final Statement.HasText claim;
    private final String wanted;

    TextRules(WholeScreen seen, Statement.HasText claim) {
        this.seen = seen;
        this.view = seen.view();
        this.claim = claim;
        this.wanted = claim.text().words();
    }

    /** Whether the name is that of the screen in front: its title, or its selected tab. */
    static boolean namesScreen(Name name, View view) {
        return name.words().isEmpty()
                || Stream.concat(Stream.of(view.name()), Stream.of(view.name().split(": ", 2)))
                        .anyMatch(part -> Words.same(part, name.words()));
    }

    RuleOutcome judge() {
        Name place = claim.place();
        Kind kind = claim.text().kind();
        if (!namesScreen(place, view)) {
            return RuleOutcome.unchecked("The screen in front is " + Phrases.screen(view) + ".");
        }
        if (place.kind() == Kind.DIALOG || kind == Kind.DIALOG) {
            return view.overlay() ? onScreen() : RuleOutcome.of(!claim.wanted(), "No dialog or menu is open.", null);
        }
        boolean whole = claim.relation() == Relation.IS;
        if (place.kind() == Kind.TITLE || kind == Kind.TITLE || kind == Kind.SCREEN) {
            return title(whole || kind == Kind.SCREEN);
        }
        if (place.kind() == Kind.MESSAGE) {
            return message(whole);
        }
        if (whole) {
            return RuleOutcome.unchecked("No one value is named.");
        }
        return place.kind() == Kind.LIST || kind == Kind.LIST || claim.relation() == Relation.LISTS
                ? listed()
                : onScreen();
    }

    private RuleOutcome title(boolean whole) {
        Optional<String> title = Stream.concat(
                        Stream.of(view.name()), Stream.of(view.name().split(": ", 2)))
                .filter(view::shows)
                .filter(part -> (whole ? Match.whole(part, wanted) : Match.within(part, wanted)) == Match.YES)
                .findFirst();
        if (title.isPresent()) {
            return RuleOutcome.of(claim.wanted(), "The title is " + Words.quote(title.get()) + ".", null);
        }
        // The title is told from other texts by its place, which can mislead.
        return view.shows(wanted) || !claim.text().quoted() || claim.text().kind() == Kind.SCREEN
                ? RuleOutcome.unchecked("The screen's title seems to be " + Phrases.screen(view) + ".")
                : RuleOutcome.of(!claim.wanted(), "The screen is " + Phrases.screen(view) + ".", null);
    }

    /** A message is a toast, or a text that the step's last action brought up outside any list. */
    private RuleOutcome message(boolean whole) {
        List<String> earlier = cause().get(0).before().texts();
        boolean stayed = cause().get(0).before().id().equals(view.id())
                || view.overlay()
                || cause().get(0).before().overlay();
        Stream<String> fresh = seen.first().texts().stream()
                .filter(text -> text.row() == null && text.source() == Source.TEXT)
                .map(PlacedText::words)
                .filter(words -> stayed && !earlier.contains(words));
        Optional<String> said = Stream.concat(passing().stream(), fresh)
                .filter(words -> (whole ? Match.whole(words, wanted) : Match.within(words, wanted)) == Match.YES)
                .findFirst();
        if (said.isPresent()) {
            return RuleOutcome.of(claim.wanted(), "The app said " + Words.quote(said.get()) + ".", null);
        }
        RuleOutcome anywhere = onScreen();
        return find(text -> true, Match.NEAR).isPresent()
                        || passing().stream().anyMatch(words -> Words.holds(words, wanted))
                ? RuleOutcome.unchecked(Words.quote(wanted) + " is there, but not as a message of its own.")
                : anywhere;
    }

    private RuleOutcome onScreen() {
        // A search's own words stay in its field, whatever it finds.
        boolean searched =
                cause().get(0).kind() == ActionKind.ENTER && claim.text().kind() != Kind.FIELD;
        Optional<PlacedText> shown = find(
                text -> text.source() != Source.UNSEEN
                        && !(searched && text.source() == Source.FIELD)
                        && isOfKind(text),
                Match.YES);
        if (shown.isPresent() && (claim.wanted() || shown.get().source() != Source.FIELD)) {
            return found(shown.get());
        }
        boolean anyText = claim.text().kind() == Kind.ANY || claim.text().kind() == Kind.MESSAGE;
        // A text that came and went on the way, such as "Loading", is rightly not shown now.
        List<String> passing = claim.lasting() || !anyText ? List.of() : claim.wanted() ? passing() : toasts();
        for (String words : passing) {
            Match match = match(words);
            if (match == Match.YES) {
                return RuleOutcome.of(claim.wanted(), Words.quote(words) + " was shown for a moment.", null);
            } else if (match == Match.NEAR) {
                return RuleOutcome.unchecked("The app said " + Words.quote(words) + ", which may or may not be meant.");
            }
        }
        return missing(text -> true, "is not in " + Phrases.screen(view));
    }

    private RuleOutcome listed() {
        Predicate<PlacedText> inRow = text -> text.row() != null;
        Optional<PlacedText> shown =
                find(inRow.and(text -> text.source() != Source.UNSEEN && text.source() != Source.FIELD), Match.YES);
        if (shown.isPresent()) {
            return found(shown.get());
        }
        // An empty list often gives way to a text that says so.
        boolean hasList = !seen.rows().isEmpty()
                || earlier().anyMatch(was -> was.id().equals(view.id()) && hasRows(was))
                || !seen.first().lists().isEmpty();
        boolean listedElsewhere = earlier().anyMatch(was -> hasRows(was) && was.shows(wanted));
        if (!hasList && (view.shows(wanted) || (listedElsewhere && !claim.wanted()))) {
            return RuleOutcome.unchecked("No list can be made out in " + Phrases.screen(view) + ".");
        }
        return missing(inRow.or(PlacedText::scrolls), "is not listed in " + Phrases.screen(view));
    }

    private RuleOutcome found(PlacedText text) {
        String where = text.source() == Source.FIELD
                ? "A field holds "
                : text.row() != null ? "A row shows " : "The screen shows ";
        boolean inSight = seen.first().texts().contains(text);
        return RuleOutcome.of(
                claim.wanted(),
                where + Words.quote(text.words()) + (inSight ? "." : ", further along the list."),
                inSight ? text.bounds() : null);
    }

    private RuleOutcome missing(Predicate<PlacedText> scope, String lack) {
        Optional<PlacedText> near = find(scope, Match.NEAR);
        if (near.isPresent()) {
            return RuleOutcome.notFound(
                    "The screen has " + Words.quote(near.get().words()) + ", which may or may not be meant.");
        }
        String running =
                seen.texts().stream().filter(scope).map(PlacedText::words).collect(Collectors.joining(" "));
        if (Match.within(running, wanted) != Match.NO) {
            return RuleOutcome.notFound(Words.quote(wanted) + " is spread over several texts.");
        }
        if (!claim.text().quoted()) {
            return RuleOutcome.notFound(
                    "Nothing is called " + Words.quote(wanted) + ". Quote it if these are the app's words.");
        }
        if (view.overlay()
                && !claim.wanted()
                && claim.place().kind() != Kind.DIALOG
                && claim.text().kind() != Kind.DIALOG
                && behind()) {
            return RuleOutcome.unchecked("A dialog or a menu covers the screen that had " + Words.quote(wanted) + ".");
        }
        if (seen.texts().isEmpty() || drawsItsOwnText()) {
            return RuleOutcome.unchecked("The screen's texts cannot be read.");
        }
        return RuleOutcome.of(!claim.wanted(), Words.quote(wanted) + " " + lack + ".", null)
                .ifWhole(seen);
    }

    private boolean drawsItsOwnText() {
        return view.screen()
                .nodes()
                .anyMatch(node -> node.className().matches(".*(?:Web|Surface|Texture)View")
                        && node.children().isEmpty()
                        && node.bounds().area() > view.screen().bounds().area() / 3);
    }

    /** Whether the screen under the dialog may have it. */
    private boolean behind() {
        Trace played = seen.played();
        int opening = played.latest(played.size(), made -> !made.before().overlay());
        return opening < 0
                || played.get(opening).before().shows(wanted)
                || (claim.relation() == Relation.LISTS && seen.rows().isEmpty());
    }

    /** The shortest text in scope that matches at least so well. */
    private Optional<PlacedText> find(Predicate<PlacedText> scope, Match least) {
        return seen.texts().stream()
                .filter(scope)
                .filter(text ->
                        (least == Match.YES ? match(text.words()) : Match.within(text.words(), wanted)).compareTo(least)
                                >= 0)
                .min(Comparator.comparing(text -> text.words().length()));
    }

    /** Bare words, and the name of a control, must be the whole text. */
    private Match match(String words) {
        boolean part = claim.text().quoted()
                ? role().isEmpty()
                : !Match.numbers(wanted).isEmpty() && !Character.isLetter(wanted.charAt(0));
        return part ? Match.within(words, wanted) : Match.whole(words, wanted);
    }

    private List<Control.Role> role() {
        return roles(claim.text().kind());
    }

    private boolean isOfKind(PlacedText text) {
        return role().isEmpty()
                || seen.controls()
                        .anyMatch(control ->
                                role().contains(control.role()) && Words.same(control.label(), text.words()));
    }

    private static boolean hasRows(View view) {
        return view.withRole(Control.Role.ITEM).findAny().isPresent() && !view.overlay();
    }

    private Stream<View> earlier() {
        return seen.played().transitions().stream().map(Transition::before);
    }

    /** The step's last action, and the waiting after it. */
    private List<Transition> cause() {
        Trace played = seen.played();
        return played.since(Math.max(0, played.latest(played.size(), made -> made.kind() != ActionKind.WAIT)));
    }

    private List<String> toasts() {
        return cause().stream()
                .flatMap(made -> made.texts(DeviceEvent.Kind.TOAST).stream())
                .toList();
    }

    /** Toasts, and what showed briefly outside any list. */
    private List<String> passing() {
        List<String> earlier = cause().get(0).before().texts();
        Stream<String> brief = cause().stream()
                .flatMap(made -> Stream.concat(made.between().stream(), Stream.of(made.after())))
                .flatMap(shown -> new ScreenContent(shown).texts().stream())
                .filter(text -> text.row() == null && text.source() == Source.TEXT)
                .map(PlacedText::words)
                .filter(words -> !earlier.contains(words) && !view.texts().contains(words));
        return Stream.concat(toasts().stream(), brief).toList();
    }

    /** The controls that a noun can mean; empty if it means no control. */
    static List<Role> roles(Kind kind) {
        return switch (kind) {
            case FIELD -> List.of(Role.FIELD);
            case BUTTON -> List.of(Role.BUTTON, Role.ITEM, Role.TAB, Role.TOGGLE);
            case TOGGLE -> List.of(Role.TOGGLE);
            case TAB -> List.of(Role.TAB);
            default -> List.of();
        };
    }
}
