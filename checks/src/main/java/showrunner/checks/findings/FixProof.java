package showrunner.checks.findings;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import showrunner.checks.Check;
import showrunner.checks.Phrases;
import showrunner.checks.TextEvidence;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.language.expectations.Match;
import showrunner.reports.evidence.Frame;
import showrunner.reports.finding.Assertion;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Findings;
import showrunner.reports.finding.Probe;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** A bug that did not show is fixed only if the replay began where the finding did, and ended as it should have. */
public final class FixProof {
    private final Findings findings;
    private final Dossier dossier;
    private final Finding finding;
    private final Check checks;

    public FixProof(Findings findings, String id, Check checks) {
        this.findings = findings;
        this.dossier = findings.dossier(id);
        this.finding = dossier.finding();
        this.checks = checks;
    }

    /**
     * Why the replay does not prove the fix; empty if it does.
     *
     * @param given the preconditions that the replay had, such as its setup
     */
    public Optional<String> doubt(Trace replay, List<String> given) {
        if (replay.size() == 0) {
            return finding.kind() == Finding.Kind.CRASH || finding.kind() == Finding.Kind.ANR
                    ? Optional.empty()
                    : Optional.of("no action was made that could show the expected behaviour");
        }
        return finding.preconditions().stream()
                .filter(needed -> needed.startsWith(Phrases.AFTER_SETUP) && given.isEmpty())
                .map(needed -> "the finding was made " + needed.replaceFirst("^A", "a") + ", and this replay had none")
                .findFirst()
                .or(() -> otherStart(replay))
                .or(() -> otherFault(replay))
                .or(() -> unmet(replay));
    }

    /** The app's data shows on each screen of the way as it is first seen. */
    private Optional<String> otherStart(Trace replay) {
        List<Frame> film =
                finding.film().stream().filter(frame -> frame.move() != null).toList();
        // The film of a long way lacks its beginning, so the two are matched from the end.
        int first = film.size() < finding.moves().size() ? replay.size() - film.size() : 0;
        if (film.isEmpty() || first < 0) {
            return Optional.of("the finding's starting state was not recorded");
        }
        View was = View.of(dossier.screens().load(film.get(0).screen()));
        View now = replay.get(first).before();
        if (!was.id().equals(now.id())) {
            return Optional.of("the app started on " + Phrases.screen(now) + ", not on the finding's first screen, "
                    + Phrases.screen(was));
        }
        List<View> passed = replay.since(first).stream().map(Transition::before).toList();
        Set<String> compared = new HashSet<>();
        return film.stream()
                .map(frame -> View.of(dossier.screens().load(frame.screen())))
                .filter(then -> then.screen().app().equals(was.screen().app()) && compared.add(then.id()))
                .filter(then -> passed.stream()
                        .filter(view -> view.id().equals(then.id()))
                        .findFirst()
                        .filter(view -> !state(view).equals(state(then)))
                        .isPresent())
                .map(then -> Phrases.screen(then) + " starts with other items or settings than the finding did")
                .findFirst();
    }

    /** What a screen tells of the app's data. Numbers are left out, since dates and times move on. */
    private static List<String> state(View view) {
        return view.controls().stream()
                .flatMap(control -> switch (control.role()) {
                    case ITEM -> Stream.of(control.label());
                    case FIELD -> Stream.of(control.value());
                    case TOGGLE -> Stream.of(String.valueOf(control.has(Node.Flag.CHECKED)));
                    default -> Stream.<String>empty();
                })
                .map(text -> Words.plain(text.replaceAll("\\d+", " ")))
                .toList();
    }

    /** With a label or a title changed, the same bug has another fingerprint. */
    private Optional<String> otherFault(Trace replay) {
        List<Finding> others = findings.all().stream().map(Dossier::finding).toList();
        return checks.inspect(replay).stream()
                .filter(suspicion -> suspicion.check().equals(finding.check()))
                .filter(suspicion -> others.stream().noneMatch(other -> FindingIds.same(other, suspicion)))
                .map(suspicion ->
                        "a fault of the same sort shows: " + suspicion.wording().summary())
                .findFirst();
    }

    private Optional<String> unmet(Trace replay) {
        Transition last = replay.last();
        Probe probe = finding.repro().probe();
        if (probe instanceof Probe.Expected) {
            // The replay has seen the line hold.
            return Optional.empty();
        }
        if (finding.kind() == Finding.Kind.CRASH || finding.kind() == Finding.Kind.ANR) {
            return last.before().id().equals(finding.screenId()) && !last.missed()
                    ? Optional.empty()
                    : Optional.of("the last action was not made where the app had failed, in "
                            + Words.quote(finding.screenName()));
        }
        if (finding.check().equals("dead-control")) {
            return last.changed() ? Optional.empty() : Optional.of("the control still changes nothing");
        }
        if (List.of("blank-screen", "endless-spinner").contains(finding.check())) {
            boolean filled = last.after().spinner().isEmpty()
                    && !last.after().overlay()
                    && last.after().screen().activity().equals(ending().screen().activity())
                    && !ending().texts().containsAll(last.after().texts());
            return filled ? Optional.empty() : Optional.of("the screen's content was not seen");
        }
        if (!last.after().id().equals(finding.screenId())) {
            return Optional.of("the actions now end on another screen, " + Phrases.screen(last.after()));
        }
        return unseen(last, probe);
    }

    private Optional<String> unseen(Transition last, Probe probe) {
        Assertion assertion = finding.repro().assertion();
        List<String> wanted = Stream.concat(
                        Stream.of(assertion.visible()),
                        probe instanceof Probe.Texts texts ? texts.missing().stream() : Stream.empty())
                .filter(text -> !text.isBlank())
                .toList();
        Optional<String> lacking = wanted.stream()
                .filter(text -> Stream.concat(last.after().texts().stream(), last.passingTexts().stream())
                        .noneMatch(shown -> Match.within(shown, text) == Match.YES))
                .findFirst();
        if (lacking.isPresent()) {
            return lacking.map(text -> "the expected " + Words.quote(text) + " was not seen");
        }
        String unwanted = assertion.absent();
        // A message may rightly name the item that has gone from its list.
        boolean stays = finding.check().equals("deleted-but-shown")
                ? last.after().withRole(Control.Role.ITEM).anyMatch(row -> Words.holds(row.label(), unwanted))
                : TextEvidence.seen(last, unwanted);
        if (!unwanted.isBlank() && stays) {
            return Optional.of(Words.quote(unwanted) + " is still there");
        }
        return probe instanceof Probe.Texts && wanted.isEmpty() && unwanted.isBlank()
                ? Optional.of(
                        "the screen has changed, but no text tells whether it is right now. Run the story again, or give the verdict yourself")
                : Optional.empty();
    }

    private View ending() {
        return View.of(dossier.screens()
                .load(finding.film().get(finding.film().size() - 1).screen()));
    }
}
