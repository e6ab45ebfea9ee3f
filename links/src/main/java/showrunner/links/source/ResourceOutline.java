package showrunner.links.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a resource file into resources: each entry of a values file, and the whole of any other. */
final class ResourceOutline {
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?-->");
    private static final Pattern TAG =
            Pattern.compile("(?s)<!\\[CDATA\\[.*?]]>|<(/?)([\\w:.-]++)((?:[^>\"]++|\"[^\"]*+\")*+)>");
    private static final Pattern NAME = Pattern.compile("\\sname\\s*=\\s*[\"']([^\"']*)");
    private static final Pattern TYPE = Pattern.compile("\\stype\\s*=\\s*[\"'](\\w+)");

    private ResourceOutline() {}

    static List<SourcePart> of(String path, String text) {
        String xml = COMMENT.matcher(text).replaceAll(comment -> comment.group().replaceAll("[^\n]", ""));
        Matcher file = FileRole.RESOURCE_PATH.matcher(path);
        if (!file.find()) {
            return List.of(resource("the manifest", 1, xml));
        }
        return file.group(1).equals("values")
                ? entries(xml)
                : List.of(resource(file.group(1) + "/" + file.group(2), 1, xml));
    }

    private static List<SourcePart> entries(String xml) {
        List<SourcePart> entries = new ArrayList<>();
        int depth = 0;
        int start = 0;
        int line = 1;
        String name = "";
        for (MatchResult tag : TAG.matcher(xml)
                .results()
                .filter(found -> found.group(2) != null)
                .toList()) {
            boolean closes = !tag.group(1).isEmpty();
            if (!closes && ++depth == 2) {
                line += (int) xml.substring(start, tag.start())
                        .chars()
                        .filter(c -> c == '\n')
                        .count();
                start = tag.start();
                name = name(tag.group(2), tag.group(3));
            }
            if ((closes || tag.group(3).endsWith("/")) && --depth == 1) {
                entries.add(resource(name, line, xml.substring(start, tag.end())));
            }
        }
        return entries;
    }

    private static String name(String tag, String attributes) {
        Matcher name = NAME.matcher(attributes);
        Matcher type = TYPE.matcher(attributes);
        return (type.find() ? type.group(1) : tag.replaceFirst(".*-", "")) + "/" + (name.find() ? name.group(1) : "");
    }

    private static SourcePart resource(String name, int line, String text) {
        return new SourcePart(
                SourcePart.Kind.RESOURCE, "", name, name, line, text.lines().toList());
    }
}
