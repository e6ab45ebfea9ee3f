/** Makes faulty screenshots from clean ones, to train the display detector and to measure it. */
@NullMarked
package showrunner.benchmarks.display;

import org.jspecify.annotations.NullMarked;
