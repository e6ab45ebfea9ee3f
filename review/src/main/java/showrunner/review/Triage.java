package showrunner.review;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.ExclusiveLock;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Plain;
import showrunner.reports.verdict.Decision;
import showrunner.reports.verdict.Standing;
import showrunner.reports.verdict.Subject;
import showrunner.reports.verdict.Verdict;

/** One reviewer's verdicts. Each is checked first, and refused with a {@link BadRequestException}. */
public record Triage(Workspace workspace, String author) {
    private static final int LONGEST_TEXT = 10_000;
    private static final Decision.Edit NO_CHANGE = new Decision.Edit(null, null, null, null, null);
    private static final Pattern ISSUE = Pattern.compile("https?://\\S++|[^\\s#]*+#[\\w-]++|[A-Z][A-Z0-9_]*+-\\d++");
    /** A finding as the review page's address names it, or its id written like an issue's number. */
    private static final Pattern FINDING = Pattern.compile("(?:\\S*#inbox\\?(?:\\S*&)?id=|#)([\\w-]++)(?:&\\S*)?");

    public Verdict accept(String id) {
        return decide(id, new Decision.Accept());
    }

    public Verdict reject(String id, String reason) {
        if (reason.isBlank()) {
            throw new BadRequestException("a rejection needs a reason: it is what the Detector learns from.");
        }
        return decide(id, new Decision.Reject(bounded(reason)));
    }

    /** @param original the id of another finding, or an issue such as "#12", "APP-7" or its address */
    public Verdict duplicate(String id, String original) {
        return decide(id, new Decision.Duplicate(original(id, original)));
    }

    /** The whole name of what that finding would be a duplicate of. */
    public String original(String id, String original) {
        Optional<String> named = findingNamedBy(original.strip());
        if (named.isEmpty() && ISSUE.matcher(original.strip()).matches()) {
            String issue = bounded(original);
            if (workspace.findings().dossier(id).standing().links().stream()
                    .anyMatch(link -> link.url().equals(issue) || link.key().endsWith(issue))) {
                throw new BadRequestException(
                        issue + " was filed from this finding, which cannot be a duplicate of itself.");
            }
            return issue;
        }
        Finding first = workspace.findings().get(named.orElse(original));
        if (first.id().equals(workspace.findings().get(id).id())) {
            throw new BadRequestException("a finding cannot be a duplicate of itself.");
        }
        // Two findings that were each other's duplicate would both stay quiet for ever.
        if (first.status() == Finding.Status.DUPLICATE) {
            throw new BadRequestException(first.id() + " is itself a duplicate. Name the finding that it repeats.");
        }
        return first.id();
    }

    /** "#12" is an issue, even if a finding's id begins so. */
    private Optional<String> findingNamedBy(String text) {
        Matcher named = FINDING.matcher(text);
        if (!named.matches()) {
            return Optional.empty();
        }
        String id = named.group(1);
        boolean known = workspace.findings().all().stream()
                .map(dossier -> dossier.finding().id())
                .anyMatch(other ->
                        id.matches("\\d+") ? other.equals(id) : other.regionMatches(true, 0, id, 0, id.length()));
        return known || !text.startsWith("#") ? Optional.of(id) : Optional.empty();
    }

    public Verdict fixed(String id) {
        return decide(id, new Decision.Fixed());
    }

    /** Stores only what differs, so that two people who edit different parts both get their way. */
    public Verdict edit(String id, Decision.Edit wanted) {
        return edit(id, wanted, NO_CHANGE);
    }

    /**
     * As the other, for a reviewer who has had the finding in front of them for a while.
     *
     * @param seen the parts as the reviewer saw them
     * @throws EditConflictException if a part to be changed no longer reads so
     */
    public Verdict edit(String id, Decision.Edit wanted, Decision.Edit seen) {
        String whole = workspace.findings().get(id).id();
        return inTurn(() -> {
            Finding now = workspace.findings().get(whole);
            Decision.Edit edit = changes(wanted, now);
            if (replaces(edit.summary(), seen.summary(), now.summary())
                    || replaces(edit.steps(), seen.steps(), now.steps())
                    || replaces(edit.expected(), seen.expected(), now.expected())
                    || replaces(edit.actual(), seen.actual(), now.actual())
                    || replaces(edit.severity(), seen.severity(), Json.word(now.severity()))) {
                throw new EditConflictException();
            }
            return workspace.findings().decide(whole, edit, author);
        });
    }

    private static <T> boolean replaces(@Nullable T wanted, @Nullable T seen, T now) {
        return wanted != null && seen != null && !seen.equals(now);
    }

    private static Decision.Edit changes(Decision.Edit wanted, Finding now) {
        List<String> steps = wanted.steps() == null
                ? now.steps()
                : wanted.steps().stream()
                        .filter(step -> !step.isBlank())
                        .map(Triage::bounded)
                        .toList();
        var edit = new Decision.Edit(
                changed(wanted.summary(), now.summary()),
                steps.equals(now.steps()) ? null : steps,
                changed(wanted.expected(), now.expected()),
                changed(wanted.actual(), now.actual()),
                changed(wanted.severity(), Json.word(now.severity())));
        if ("".equals(edit.summary()) || List.of().equals(edit.steps())) {
            throw new BadRequestException("a finding needs a summary and at least one step.");
        }
        List<String> severities =
                Arrays.stream(Finding.Severity.values()).map(Json::word).toList();
        if (edit.severity() != null && !severities.contains(edit.severity())) {
            throw new BadRequestException("a severity is one of " + String.join(", ", severities) + ".");
        }
        if (edit.equals(NO_CHANGE)) {
            throw new BadRequestException("nothing was changed.");
        }
        return edit;
    }

    /** @param text the oracle's, so that the verdict file can be read without the graph */
    public Verdict mute(String oracleId, String text, boolean muted) {
        if (oracleId.isBlank()) {
            throw new BadRequestException("name the oracle to mute.");
        }
        Subject subject = Subject.named(bounded(oracleId), bounded(text));
        var mute = new Decision.Mute(muted);
        return inTurn(() -> repeated(
                        workspace.verdicts().ledger().standing(subject.id()).undoable(), mute)
                .orElseGet(() -> workspace.verdicts().add(subject, mute, author)));
    }

    /** The latest verdict on a finding that can be undone. */
    public Verdict latest(String id) {
        Dossier dossier = workspace.findings().dossier(id);
        return dossier.standing()
                .undoable()
                .orElseThrow(() -> new BadRequestException(dossier.finding().id() + " has no verdict to undo."));
    }

    /** Takes back that very verdict, whatever another tab has added since, and returns it. */
    public Verdict undo(String verdictId) {
        Verdict verdict = workspace.verdicts().ledger().standings().stream()
                .map(Standing::verdicts)
                .flatMap(List::stream)
                .filter(given -> given.id().equals(verdictId) && !(given.decision() instanceof Decision.Filed))
                .findFirst()
                .orElseThrow(() -> new BadRequestException("that verdict has been undone already."));
        Subject subject =
                Subject.named(verdict.subject().id(), verdict.subject().summary());
        workspace.verdicts().add(subject, new Decision.Undo(verdictId), author);
        return verdict;
    }

    private Verdict decide(String id, Decision decision) {
        String whole = workspace.findings().get(id).id();
        return inTurn(() -> {
            Dossier dossier = workspace.findings().dossier(whole);
            boolean back =
                    decision instanceof Decision.Fixed && dossier.finding().status() != Finding.Status.FIXED;
            return repeated(dossier.standing().decisive(), decision)
                    .filter(earlier -> !back)
                    .orElseGet(() -> workspace.findings().decide(whole, decision, author));
        });
    }

    /** A verdict that is given twice is stored once, so that one undo takes it back. */
    private Optional<Verdict> repeated(Optional<Verdict> inForce, Decision decision) {
        return inForce.filter(
                verdict -> verdict.author().equals(author) && verdict.decision().equals(decision));
    }

    private Verdict inTurn(Supplier<Verdict> lookAndDecide) {
        return new ExclusiveLock(workspace.root().resolve(".triage.lock")).take(lookAndDecide);
    }

    private static @Nullable String changed(@Nullable String wanted, String now) {
        return wanted == null || wanted.strip().equals(now.strip()) ? null : bounded(wanted);
    }

    private static String bounded(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new BadRequestException(
                    "a text in a verdict holds at most " + Plain.count(LONGEST_TEXT, "character") + ".");
        }
        return text.strip();
    }
}
