/**
 * One exchange with a model's service: its dialect, its failures and the only layer of retries.
 * LangChain4j builds the requests; all of them leave through the transport, which alone holds the key.
 */
@NullMarked
package showrunner.prompts.service;

import org.jspecify.annotations.NullMarked;
