/** Runs the MiniLM sentence model on ONNX Runtime. Not for use outside this module. */
@NullMarked
package showrunner.language.embedding;

import org.jspecify.annotations.NullMarked;
