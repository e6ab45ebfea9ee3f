package showrunner.reports.journal;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonSubTypes.Type;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceInfo;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.Move;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.Finding;
import showrunner.scenarios.Scenario;

/**
 * One line of a journal. A <em>play</em> numbers one playing of a scenario, and the events of several plays may
 * interleave. A step counts from 0, and is {@link #NONE} outside the scenario's steps.
 *
 * <p>The names here are the stored format: add to them, rename none.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @Type(name = "run-started", value = Event.RunStarted.class),
    @Type(name = "build", value = Event.BuildSeen.class),
    @Type(name = "scenario-started", value = Event.ScenarioStarted.class),
    @Type(name = "assumed", value = Event.Assumed.class),
    @Type(name = "planned", value = Event.Planned.class),
    @Type(name = "acted", value = Event.Acted.class),
    @Type(name = "step-ended", value = Event.StepEnded.class),
    @Type(name = "step-stopped", value = Event.StepStopped.class),
    @Type(name = "checked", value = Event.Checked.class),
    @Type(name = "judged", value = Event.Judged.class),
    @Type(name = "found", value = Event.Found.class),
    @Type(name = "spent", value = Event.Spent.class),
    @Type(name = "noted", value = Event.Noted.class),
    @Type(name = "matched", value = Event.Matched.class),
    @Type(name = "abandoned", value = Event.Abandoned.class),
    @Type(name = "scenario-ended", value = Event.ScenarioEnded.class),
    @Type(name = "compared", value = Event.Compared.class),
    @Type(name = "source-read", value = Event.SourceRead.class),
    @Type(name = "selected", value = Event.Selected.class),
    @Type(name = "run-ended", value = Event.RunEnded.class)
})
public sealed interface Event {
    /** In place of a play or a step. */
    int NONE = -1;

    /** The play that this belongs to, or {@link #NONE} if it is about the whole run. */
    default int play() {
        return NONE;
    }

    /** The step of the story that this plans or acts for, or {@link #NONE}. */
    default int storyStep() {
        if (this instanceof Planned planned) {
            return planned.step();
        }
        return this instanceof Acted acted && acted.phase() == Phase.STORY ? acted.step() : NONE;
    }

    /**
     * @param command such as "run" or "explore"
     * @param agents which kind played: "builtin", or the models' names
     */
    record RunStarted(String command, Instant at, long seed, String agents, String app, boolean failsOnlyOnNew)
            implements Event {}

    /** Which build of the app the run plays on, so that it is resumed on no other. */
    record BuildSeen(String build) implements Event {}

    /** The device and the first screen are null for a scenario that was skipped, or whose app never came up. */
    record ScenarioStarted(
            int play,
            Scenario scenario,
            @Nullable DeviceInfo device,
            @Nullable ScreenRef first) implements Event {}

    /** A precondition that the agents could not bring about, and took for granted. */
    record Assumed(int play, String precondition) implements Event {}

    record Planned(int play, int step, List<String> subSteps, String reason, List<Citation> knowledge)
            implements Event {}

    /**
     * @param number counts the actions of the play
     * @param intent the sub-step that it serves, or the reason for a detour
     * @param remembered whether it was played from the memory of an earlier run
     */
    record Acted(
            int play,
            int number,
            Phase phase,
            int step,
            String intent,
            Move move,
            ScreenRef before,
            ScreenRef after,
            List<ScreenRef> between,
            List<DeviceEvent> events,
            boolean stable,
            boolean remembered)
            implements Event {
        /** Toasts, crashes and the like; the log is shown with a finding. */
        public List<DeviceEvent> notableEvents() {
            return events.stream()
                    .filter(event -> event.kind() != DeviceEvent.Kind.LOG)
                    .toList();
        }
    }

    /** The step was played. */
    record StepEnded(int play, int step) implements Event {}

    /**
     * The story could not go on at this step.
     *
     * @param finding the id of the finding that blocks it, or empty
     * @param screen the one on which it stopped
     */
    record StepStopped(
            int play,
            int step,
            String reason,
            String finding,
            @Nullable ScreenRef screen) implements Event {}

    /**
     * The outcome of an expectation. A later event with the same step and text replaces this one, unless this one is
     * broken. What the whole scenario expects belongs to its last step.
     *
     * @param text the line as the scenario has it
     * @param evidence what was seen, or why nothing could judge it
     */
    record Checked(int play, int step, String text, ExpectationOutcome outcome, String evidence) implements Event {}

    /** The Detector has looked at the action of that number. */
    record Judged(int play, int number, List<Citation> oracles, String remark) implements Event {}

    /** A later event with the same finding in the same play replaces this one. */
    record Found(int play, Finding finding) implements Event {}

    /** Added to what that agent has spent before. */
    record Spent(int play, String agent, Spend spend) implements Event {}

    record Noted(int play, Level level, String text) implements Event {}

    /**
     * A keyframe of a recording, and the screen of the app map that it was taken for.
     *
     * @param frame its number in the recording
     * @param screen null if it matched nothing, or the map has no picture of that screen
     */
    record Matched(
            int play,
            int frame,
            ScreenRef keyframe,
            @Nullable ScreenRef screen,
            String screenName,
            double score) implements Event {}

    /**
     * The play was given up, as when its device died. The next play of the same scenario counts in its place, and takes
     * over its findings and what it spent. If none follows, it counts as an error.
     */
    record Abandoned(int play, String reason) implements Event {}

    record ScenarioEnded(int play, RunStatus status, String reason) implements Event {
        /** The reason of the error that ends a play when its command is stopped. */
        public static final String INTERRUPTED = "The run was interrupted.";
    }

    /**
     * The play beside the same story on an earlier build. It is written after the run's end, and a later one replaces it.
     *
     * @param findings by id
     */
    record Compared(int play, String baseline, Map<String, Novelty> findings, List<Difference> differences)
            implements Event {}

    /** The run had the app's source, so its findings have been given suspects. It is written after the run's end. */
    record SourceRead(int files) implements Event {}

    /**
     * Which stories a change made the run play. It is written after the run's end.
     *
     * @param stories the chosen ones first, in the order of their play
     */
    record Selected(String since, List<StoryChoice> stories, List<UnreachedCode> unreached) implements Event {}

    record RunEnded(Instant at) implements Event {}
}
