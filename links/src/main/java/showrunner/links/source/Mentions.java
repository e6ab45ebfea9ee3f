package showrunner.links.source;

import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** The names that a text uses: identifiers as they are, and resources as {@link #key} spells them. */
final class Mentions {
    private static final Pattern IDENTIFIER = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*+");
    private static final Pattern RESOURCE_IN_CODE =
            Pattern.compile("(?<!android\\.)(?<=R|R2)\\s*+\\.\\s*+([a-z]++)\\s*+\\.\\s*+(\\w++)");
    private static final Pattern BINDING = Pattern.compile("\\b([A-Z]\\w*)Binding\\b");
    private static final Pattern BOUND_VIEW = Pattern.compile("[bB]inding[?!]*+\\.(\\w++)");
    private static final Pattern RESOURCE_IN_XML = Pattern.compile("@\\+?([a-z]++)/([\\w.]++)");
    private static final Pattern ATTRIBUTE = Pattern.compile("(?:\\?(?:attr/)?|\\sapp:|<item\\s++name=\")(\\w++)");
    private static final Pattern PARENT_STYLE =
            Pattern.compile("parent=\"([\\w.]++)\"|<style\\s++name=\"([\\w.]+)\\.\\w++\"");
    private static final Pattern CLASS_IN_XML = Pattern.compile("(?<=[a-z\\d\"]\\.|android:name=\")[A-Z]\\w*+");
    private static final Pattern DESIGN_TIME = Pattern.compile("tools:\\w++=\"[^\"]*+\"");

    private Mentions() {}

    static Set<String> inCode(String code) {
        Set<String> names = new HashSet<>();
        IDENTIFIER.matcher(code).results().forEach(found -> names.add(found.group()));
        RESOURCE_IN_CODE
                .matcher(code)
                .results()
                .forEach(found -> names.add(key(found.group(1) + "/" + found.group(2))));
        BINDING.matcher(code).results().forEach(found -> names.add(key("layout/" + found.group(1))));
        BOUND_VIEW.matcher(code).results().forEach(found -> names.add(key("id/" + found.group(1))));
        return names;
    }

    static Set<String> inXml(String xml) {
        String text = DESIGN_TIME.matcher(xml).replaceAll("");
        Set<String> names = new HashSet<>();
        RESOURCE_IN_XML.matcher(text).results().forEach(found -> names.add(key(found.group(1) + "/" + found.group(2))));
        ATTRIBUTE.matcher(text).results().forEach(found -> names.add(key("attr/" + found.group(1))));
        PARENT_STYLE
                .matcher(text)
                .results()
                .forEach(
                        found -> names.add(key("style/" + Objects.requireNonNullElse(found.group(1), found.group(2)))));
        CLASS_IN_XML.matcher(text).results().forEach(found -> names.add(found.group()));
        return names;
    }

    /** One spelling for "layout/main_page" and MainPageBinding, and for "style/App.Dark" and R.style.App_Dark. */
    static String key(String name) {
        return name.contains("/") ? plain(name) : name;
    }

    static String plain(String name) {
        return name.replace("_", "").replace(".", "").toLowerCase(Locale.ROOT);
    }
}
