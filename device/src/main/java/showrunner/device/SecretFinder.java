package showrunner.device;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds secrets in text: as typed, in another case, in a URL, in JSON, and line by line as a log breaks them. */
final class SecretFinder {
    private final Pattern any;

    SecretFinder(Collection<String> values) {
        List<String> forms = values.stream()
                .flatMap(SecretFinder::forms)
                .filter(form -> !form.isBlank())
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        any = Pattern.compile(
                forms.isEmpty() ? "(?!)" : forms.stream().map(Pattern::quote).collect(Collectors.joining("|")),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    boolean in(String text) {
        return any.matcher(text).find();
    }

    String mask(String text) {
        return any.matcher(text).replaceAll(MaskingDevice.MASK);
    }

    private static Stream<String> forms(String secret) {
        String inUrl = URLEncoder.encode(secret, StandardCharsets.UTF_8);
        String inJson = secret.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
        return Stream.concat(
                Stream.of(secret, secret.strip(), inUrl, inUrl.replace("+", "%20"), inJson, inJson.replace("/", "\\/")),
                secret.lines().filter(line -> line.length() >= 4));
    }
}
