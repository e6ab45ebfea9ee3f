/**
 * The one way to ask a model a typed question: templates, answers, usage and the budget.
 * Nothing here reads the environment; the caller passes every key and address.
 */
@NullMarked
package showrunner.prompts;

import org.jspecify.annotations.NullMarked;
