package showrunner.exploration.explore;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.exploration.recommend.MaskedSessions;
import showrunner.exploration.recommend.Recommender;
import showrunner.language.StepAction;
import showrunner.language.StepParser;
import showrunner.language.Words;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** What people do in the app, from sessions in plain words: which action comes next, and what they type. */
final class UsagePatterns {
    private static final int LATEST_RUNS = 20;

    private final StepParser parser;
    private final Map<String, List<String>> names = new HashMap<>();
    private final Map<String, String> typed = new HashMap<>();
    private final Recommender recommender;

    /** @param sessions the most telling first */
    UsagePatterns(List<List<String>> sessions, StepParser parser) {
        this.parser = parser;
        this.recommender = new Recommender(sessions.stream()
                .map(session -> session.stream()
                        .flatMap(step -> names.computeIfAbsent(step, this::read).stream())
                        .toList())
                .toList());
    }

    /** The stories that the latest runs played to their end. */
    static List<List<String>> completedIn(Workspace workspace) {
        List<Path> runs = workspace.runs();
        return runs.subList(Math.max(0, runs.size() - LATEST_RUNS), runs.size()).stream()
                .flatMap(run -> Run.read(run).plays().stream())
                .filter(play -> play.status() == RunStatus.COMPLETED)
                .map(play -> play.actions().stream()
                        .filter(acted -> acted.phase() == Phase.STORY)
                        .map(acted -> acted.move().sentence())
                        .toList())
                .distinct()
                .toList();
    }

    /** The name that sessions have for a move. What is typed is no part of it. */
    static String name(Move move) {
        ControlRef control = move.control();
        boolean named = control != null && control.role() != Control.Role.LIST;
        String label =
                control == null || !named ? "" : control.label().isBlank() ? Words.ofId(control.id()) : control.label();
        return name(move.action().kind().name(), label);
    }

    String summary() {
        return recommender.account();
    }

    /** From 0 to 1, by the move's {@link #name}. */
    Map<String, Double> rate(Trace trace, Collection<Move> options) {
        return recommender.rate(
                trace.moves().stream().map(UsagePatterns::name).toList(),
                options.stream().map(UsagePatterns::name).toList());
    }

    Optional<String> valueFor(Control field, View view) {
        return Optional.ofNullable(typed.get(name(Moves.input(field, "", view))));
    }

    /** Words that are no action, such as an analytics event "open_settings", are taken for a control's name. */
    private List<String> read(String step) {
        List<StepAction> actions = parser.parse(step.matches("\\w+") ? Words.ofId(step) : step);
        List<String> read = new ArrayList<>();
        for (StepAction action : actions) {
            String name = name(
                    action.verb().name(),
                    action.target().isBlank() && action.verb() == ActionKind.TAP ? action.verbWord() : action.target());
            String value = action.value();
            if (action.verb() == ActionKind.INPUT
                    && value != null
                    && !value.isEmpty()
                    && (Words.placeholders(value).isEmpty()
                            || value.equals(MaskedSessions.placeholder(action.target())))) {
                typed.putIfAbsent(name, value);
            }
            read.add(name);
        }
        return read.isEmpty() ? List.of(name(ActionKind.TAP.name(), Words.ofId(step))) : read;
    }

    private static String name(String verb, String target) {
        return verb + " " + Words.plain(target).replaceFirst(" (?:button|field|tab|icon)$", "");
    }
}
