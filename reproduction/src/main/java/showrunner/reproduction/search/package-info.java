/**
 * Q-learning over (screen, steps left, free moves left), after ReproBot (Zhang et al., 2023),
 * and the greedy matching that it is measured against.
 */
@NullMarked
package showrunner.reproduction.search;

import org.jspecify.annotations.NullMarked;
