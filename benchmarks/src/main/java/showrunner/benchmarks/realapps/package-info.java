/** Stories on other people's apps, with planted faults and known bugs as the ground truth. */
@NullMarked
package showrunner.benchmarks.realapps;

import org.jspecify.annotations.NullMarked;
