package showrunner.reproduction.search;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.controls.matching.ControlMatcher;
import showrunner.device.ActionKind;
import showrunner.language.Vocabulary;
import showrunner.reports.evidence.Move;
import showrunner.reproduction.options.Option;
import showrunner.reproduction.report.StepSequence;
import showrunner.reproduction.symptom.StepCoverage;

/**
 * How far one attempt has come through a sequence.
 *
 * @param fits for each lead behind it, how well it was matched; 0 if it was passed over
 * @param strayed whether it has made a free move since the last step that does not carry that step through
 * @param meddled whether a free move may have changed what the steps lead to
 */
public record StepProgress(StepSequence sequence, List<Double> fits, boolean strayed, boolean meddled) {
    /** A weaker match is a guess, and does not count as playing the step. */
    public static final double PLAYED = 0.45;

    static StepProgress start(StepSequence sequence) {
        return new StepProgress(sequence, List.of(), false, false);
    }

    public int next() {
        return fits.size();
    }

    public long played() {
        return fits.stream().filter(fit -> fit >= PLAYED).count();
    }

    /** For telling which of two attempts came further. */
    double merit() {
        return IntStream.range(0, next())
                .mapToDouble(i -> fits.get(i) * (sequence.leads().get(i).aimed() ? 1 : 0.1))
                .sum();
    }

    StepProgress after(Option option) {
        if (option.free()) {
            return new StepProgress(
                    sequence, fits, strayed || option.kind() == Option.Kind.FREE, meddled || meddles(option));
        }
        boolean skipped = option.kind() == Option.Kind.SKIP;
        List<Double> more = Stream.concat(fits.stream(), Stream.of(skipped ? 0 : option.promise()))
                .toList();
        return new StepProgress(sequence, more, skipped && strayed, meddled);
    }

    StepCoverage coverage() {
        List<Integer> needed = IntStream.range(0, sequence.leads().size())
                .filter(i -> !sequence.leads().get(i).dispensable())
                .boxed()
                .toList();
        List<Integer> aimed =
                needed.stream().filter(i -> sequence.leads().get(i).aimed()).toList();
        long played = aimed.stream().filter(this::played).count();
        boolean last = needed.isEmpty() || played(needed.get(needed.size() - 1));
        return new StepCoverage(
                aimed.isEmpty() || played > 0, last && !strayed && 3 * played >= 2L * aimed.size(), exact(needed));
    }

    private boolean exact(List<Integer> needed) {
        return sequence.main()
                && !meddled
                && !needed.isEmpty()
                && needed.stream().allMatch(i -> i < next() && fits.get(i) >= ControlMatcher.SURE);
    }

    /** Before the last step, the way there may be looked for. After it, only a question may be answered. */
    private boolean meddles(Option option) {
        Move move = option.moves().get(0);
        ActionKind kind = move.action().kind();
        String label = move.control() == null ? "" : move.control().label();
        boolean carriesThrough = option.kind() == Option.Kind.SEQUEL
                && (kind == ActionKind.INPUT
                        || Vocabulary.AGREE.is(label)
                        || Vocabulary.COMMIT.is(label)
                        || Vocabulary.REMOVE.begins(label));
        if (carriesThrough || kind == ActionKind.SCROLL || kind == ActionKind.WAIT) {
            return false;
        }
        boolean abandons =
                played() > 0 && (kind != ActionKind.TAP || Vocabulary.UP.is(label) || Vocabulary.DECLINE.is(label));
        return next() == sequence.leads().size() || abandons || (option.altersData() && !Vocabulary.ONWARD.is(label));
    }

    private boolean played(int lead) {
        return lead < next() && fits.get(lead) >= PLAYED;
    }
}
