package showrunner.language.actions;

import java.util.List;
import java.util.Set;
import showrunner.device.ActionKind;
import showrunner.language.Vocabulary;
import showrunner.language.syntax.Lexicon;
import showrunner.language.syntax.Phrase;
import showrunner.language.syntax.Predication;

/** Reads the clauses whose verb is the control's label: "Delete the note", "Add A to the queue". */
final class LabelVerbs {
    private static final Set<String> DESTINATION = Set.of("to", "from", "as", "into");
    private static final Set<String> MOVING =
            Set.of("add", "move", "remove", "mark", "copy", "save", "set", "export", "delete", "pin");

    private final Lexicon lexicon;
    private final Targets targets;

    LabelVerbs(Lexicon lexicon, Targets targets) {
        this.lexicon = lexicon;
        this.targets = targets;
    }

    List<ActionDraft> read(Predication said) {
        Phrase object = lexicon.withoutAdverbs(said.object());
        ActionDraft tap = new ActionDraft(ActionKind.TAP, said);
        int by = object.find(at -> lexicon.is("means", object.word(at)) && lexicon.is("widget", object.lastWord()));
        if (by < object.size() && object.from(by).firstQuote().isPresent()) {
            return List.of(new ActionDraft(ActionKind.TAP, said.withLemma("use")).on(targets.in(object.from(by + 1))));
        }
        if (object.lastWord().equals("field")
                        && Set.of("clear", "empty", "erase").contains(said.lemma())
                || (said.lemma().equals("clear") && lexicon.is("typed-field", object.lastWord()))) {
            return List.of(new ActionDraft(ActionKind.INPUT, said)
                    .on(targets.in(object))
                    .value("")
                    .or(ActionKind.TAP));
        }
        int at = object.find(DESTINATION);
        Phrase destination = targets.bare(object.from(at + 1));
        if (said.lemma().equals("save") && object.word(at).equals("as") && destination.isQuote(0)) {
            return List.of(
                    tap.on("save"),
                    new ActionDraft(ActionKind.INPUT, said.withLemma("type"))
                            .on("name")
                            .value(destination.token(0).text()));
        }
        if (object.word(at).equals("from") && destination.lastWord().equals("menu")) {
            return read(said.with(object.upTo(at))).stream()
                    .map(draft -> draft.in(targets.scope(destination)))
                    .toList();
        }
        if (MOVING.contains(said.lemma()) && !destination.isEmpty()) {
            String label = said.lemma() + " " + object.word(at) + " "
                    + targets.in(destination).name();
            Phrase thing = object.upTo(at);
            // A named thing is the row that holds the control; "a card" is part of what to look for.
            if (thing.isEmpty()
                    || !Set.of("a", "an", "some", "two", "new", "another").contains(thing.word(0))) {
                return List.of(tap.on(label.strip()).in(targets.in(thing).name()));
            }
            return List.of(tap.on(targets.in(thing).name())
                    .in(targets.scope(destination))
                    .labelledByVerb());
        }
        int to = object.find(index -> index > 0 && object.word(index).equals("to"));
        Target target = targets.in(object.upTo(to));
        if (target.name().isEmpty()
                || Set.of("something", "anything", "another", "another one").contains(target.name())) {
            return List.of(tap.on(said.lemma()).in(target.scope()));
        }
        String name = Vocabulary.ADD.is(said.lemma())
                        && object.firstQuote().filter(target.name()::equals).isEmpty()
                ? target.name().replaceFirst("^(?:another|one more) ", "")
                : target.name();
        return List.of(tap.on(name)
                .in(to < object.size() ? targets.scope(object.from(to)) : target.scope())
                .labelledByVerb());
    }
}
