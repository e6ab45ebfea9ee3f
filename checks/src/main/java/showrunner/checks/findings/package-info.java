/** Which bug a suspicion is, whether a trace shows that bug, and whether a replay proves it fixed. */
@NullMarked
package showrunner.checks.findings;

import org.jspecify.annotations.NullMarked;
