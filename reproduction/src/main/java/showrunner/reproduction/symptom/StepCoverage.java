package showrunner.reproduction.symptom;

/**
 * How an attempt stands to the report's steps.
 *
 * @param begun whether it has played any, or there are none
 * @param finished whether it has played the last and most of the others, and since then done only what carries the
 *     last one through, such as agreeing to a dialog
 * @param exact whether it stands where the reporter stood: each step of the report's main case was matched surely, and
 *     nothing else was done that could change what the screen shows
 */
public record StepCoverage(boolean begun, boolean finished, boolean exact) {}
