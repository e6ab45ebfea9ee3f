package showrunner.execution;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import showrunner.controls.guard.ActionGuard;
import showrunner.controls.matching.ReadBack;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Level;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * The only way to act on a device. Every action of every command goes through the same links, in this order: guard,
 * budget, device, settle, verify, journal, Detector.
 */
public final class ActionExecutor {
    /** One link of the chain. A link that throws keeps the action from all that follow it. */
    private interface Link {
        void process(PendingAction action) throws Refusal;
    }

    private final List<Link> chain =
            List.of(this::guard, this::budget, this::device, this::settle, this::verify, this::journal, this::detect);

    private final DeviceSession device;
    private final ActionGuard guard;
    private final ActionBudget budget;
    private final ActionJournal journal;
    private final Consumer<Trace> detector;
    private final InterruptionHandler interruptions;

    /** @param detector is shown the trace after each recorded action */
    public ActionExecutor(
            DeviceSession device,
            ActionGuard guard,
            ActionBudget budget,
            ActionJournal journal,
            Consumer<Trace> detector) {
        this.device = device;
        this.guard = guard;
        this.budget = budget;
        this.journal = journal;
        this.detector = detector;
        this.interruptions = new InterruptionHandler(device, budget, this::runChain);
    }

    public View view() {
        return device.view();
    }

    public Trace trace() {
        return device.trace();
    }

    /** The trace, after the moves of the setup. */
    public Trace sinceLaunch() {
        return device.sinceLaunch();
    }

    /**
     * Makes a move, then whatever it takes to have the app in front and at rest again.
     *
     * @return the transition of the move itself
     * @throws Refusal if the move was not made
     * @throws Unplayable when the actions or the time have run out
     */
    public Transition execute(Move move, ActionContext context) throws Refusal {
        Transition transition = runChain(move, context);
        if (!context.has(ActionContext.Flag.REPLAYED)) {
            interruptions.handle(transition, context);
        }
        return transition;
    }

    /** Likewise, for a move that can be done without. False if it was refused. */
    public boolean attempt(Move move, ActionContext context) {
        try {
            execute(move, context);
            return true;
        } catch (Refusal refused) {
            return false;
        }
    }

    /**
     * Answers the prompts that a launch brought up and waits for the first screen, off the record.
     *
     * @param keepPrompt whether a permission prompt is left for the first step to answer
     */
    public void awaitStart(Transition launch, boolean keepPrompt) {
        ActionContext context = launch.context().with(ActionContext.Flag.UNRECORDED);
        interruptions.handle(launch, keepPrompt ? context.with(ActionContext.Flag.KEEP_PROMPT) : context);
    }

    /** Answers the system's prompts for as long as they are in the way. */
    void answerPrompts(ActionContext context, BooleanSupplier inTheWay) {
        interruptions.answerPrompts(context, inTheWay);
    }

    private Transition runChain(Move move, ActionContext context) throws Refusal {
        var action = new PendingAction(move, context);
        try {
            for (Link link : chain) {
                link.process(action);
            }
        } catch (Refusal refused) {
            if (action.recorded()) {
                journal.note(
                        refused.lasting() && !context.written().isEmpty() ? Level.WARNING : Level.DETAIL,
                        "Not done: " + refused.getMessage());
            }
            throw refused;
        }
        return action.transition();
    }

    /** The guard judges the touch that will really be made, so the move is first aimed at the screen as it is now. */
    private void guard(PendingAction action) throws Refusal {
        Move chosen = action.move;
        View was = device.view();
        View now = chosen.action().at() == null ? was : device.freshView();
        if (!now.equals(was)) {
            boolean lost =
                    chosen.control() == null && was.readable() && !now.id().equals(was.id());
            action.move = Moves.again(chosen, now)
                    .filter(aimed -> !lost)
                    .orElseThrow(() -> new Refusal(
                            "the screen changed before " + Words.quote(chosen.sentence()) + " was done", false));
        }
        Optional<String> objection = guard.objection(action.move, now, action.context);
        if (objection.isPresent()) {
            throw new Refusal(objection.get(), true);
        }
    }

    private void budget(PendingAction action) {
        budget.spend(action.context);
    }

    private void device(PendingAction action) throws Refusal {
        device.perform(action.move.action(), action.context);
    }

    private void settle(PendingAction action) {
        action.settled(Transition.of(action.context, action.move, device.view(), device.observe()));
    }

    private void verify(PendingAction action) {
        action.settled(action.transition().doubted(ReadBack.doubt(action.transition())));
        device.append(action.transition());
    }

    private void journal(PendingAction action) {
        if (action.recorded()) {
            journal.write(action.transition());
        }
        // The prompts and the setup before the first action are part of the app's start.
        if (action.recorded() || journal.lastAction() == 0) {
            journal.ran(device.code());
        }
    }

    private void detect(PendingAction action) {
        if (action.recorded()) {
            detector.accept(device.trace());
        }
    }
}
