/**
 * Which action comes next, learnt from sessions: a GRU with a ranking loss,
 * its item-kNN baseline, and the file that sessions come in.
 */
@NullMarked
package showrunner.exploration.recommend;

import org.jspecify.annotations.NullMarked;
