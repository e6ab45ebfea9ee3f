/**
 * The JSON schema of a record, and a model's text read back into that record.
 * One description of the record serves both, so they cannot disagree.
 */
@NullMarked
package showrunner.prompts.schema;

import org.jspecify.annotations.NullMarked;
