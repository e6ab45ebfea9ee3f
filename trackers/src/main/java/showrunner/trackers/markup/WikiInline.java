package showrunner.trackers.markup;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The marks within a line of Jira's wiki markup as Markdown. Every span is bounded, so a long line takes linear time. */
final class WikiInline {
    private static final Pattern MONOSPACE = Pattern.compile("\\{\\{(?:\\{})?(.{1,300}?)(?:\\{})?}}");
    private static final List<Rule> RULES = List.of(
            new Rule("\\{(?:color|anchor)(?::[^}]{0,60})?}", ""),
            new Rule("\\{([*_+-])}", "$1"),
            new Rule("(?<!\\\\)!([^\\s!|][^!|]{0,300}?(?:\\.\\w{3,4}|=\\w{1,20}))(?:\\|[^!]{0,300})?!", "![]($1)"),
            new Rule("\\[~(?:accountid:)?([^\\]]{1,130})]", "$1"),
            new Rule("\\[\\^([^\\]]{1,200})]", "$1"),
            new Rule("\\[([^\\[\\]|]{1,300})\\|(https?://[^\\]|\\s]{1,500})(?:\\|[\\w-]{1,20})?]", "[$1]($2)"),
            new Rule("\\[(https?://[^\\]|\\s]{1,500})](?!\\()", "$1"),
            new Rule("(?<![\\w*\\\\])\\*([^\\s*](?:[^*]{0,300}[^\\s*\\\\])?)\\*(?![\\w*])", "**$1**"),
            new Rule("(?<![\\w+\\\\])\\+([^\\s+](?:[^+]{0,300}[^\\s+\\\\])?)\\+(?![\\w+])", "$1"),
            new Rule(" ?\\\\\\\\(?: |$)", "\n"),
            new Rule("\\\\([{}!?^~+-])", "$1"));

    private WikiInline() {}

    private record Rule(Pattern pattern, String replacement) {
        Rule(String pattern, String replacement) {
            this(Pattern.compile(pattern), replacement);
        }
    }

    static String toMarkdown(String line) {
        StringBuilder out = new StringBuilder();
        Matcher code = MONOSPACE.matcher(line);
        int done = 0;
        while (code.find()) {
            out.append(marks(line.substring(done, code.start())))
                    .append('`')
                    .append(code.group(1))
                    .append('`');
            done = code.end();
        }
        return out.append(marks(line.substring(done))).toString();
    }

    private static String marks(String text) {
        String result = text;
        for (Rule rule : RULES) {
            result = rule.pattern().matcher(result).replaceAll(rule.replacement());
        }
        return result;
    }
}
