/** Plants one fault in an APK's dex code. The product knows nothing of it. */
@NullMarked
package showrunner.benchmarks.faults;

import org.jspecify.annotations.NullMarked;
