/**
 * One exchange with a model's service: its dialect, its failures and the only layer of retries.
 * The OpenAI SDK and LangChain4j make the requests; an interceptor that they share alone holds the key.
 */
@NullMarked
package showrunner.prompts.service;

import org.jspecify.annotations.NullMarked;
