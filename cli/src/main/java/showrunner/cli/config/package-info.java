/**
 * The settings in showrunner.yaml and the environment.
 * The environment beats the file, and a flag beats both.
 */
@NullMarked
package showrunner.cli.config;

import org.jspecify.annotations.NullMarked;
