/**
 * The JSON schema of a record, and a model's text read back into that record.
 * Victools writes the schema and Jackson reads the answer.
 */
@NullMarked
package showrunner.prompts.schema;

import org.jspecify.annotations.NullMarked;
