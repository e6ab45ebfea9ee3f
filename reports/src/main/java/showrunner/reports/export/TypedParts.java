package showrunner.reports.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Splits typed text into literal parts and secrets.
 *
 * @param secrets the names listed in the configuration; any other {@code ${NAME}} is plain text
 */
record TypedParts(Set<String> secrets) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([A-Za-z_]\\w*+)}");

    Stream<String> secretsIn(String text) {
        return PLACEHOLDER.matcher(text).results().map(name -> name.group(1)).filter(secrets::contains);
    }

    List<String> parts(String text, UnaryOperator<String> literal, UnaryOperator<String> secret) {
        List<String> parts = new ArrayList<>();
        int done = 0;
        Matcher placeholder = PLACEHOLDER.matcher(text);
        while (placeholder.find()) {
            if (secrets.contains(placeholder.group(1))) {
                if (placeholder.start() > done) {
                    parts.add(literal.apply(text.substring(done, placeholder.start())));
                }
                parts.add(secret.apply(placeholder.group(1)));
                done = placeholder.end();
            }
        }
        if (done < text.length() || parts.isEmpty()) {
            parts.add(literal.apply(text.substring(done)));
        }
        return parts;
    }
}
