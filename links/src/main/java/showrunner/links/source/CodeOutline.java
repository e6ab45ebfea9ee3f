package showrunner.links.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.links.source.SourcePart.Kind;

/**
 * Cuts Java or Kotlin into its members by their brackets. It does not parse, so it takes any version of either language.
 * What it cannot tell for a method is a declaration, a change to which concerns the whole file.
 */
final class CodeOutline {
    private static final Pattern ANNOTATION = Pattern.compile("@(?!interface\\b)[\\w.:]++(?:\\(\\s*+\\))?");
    private static final Pattern TYPE = Pattern.compile(
            "^(?:[a-z-]++\\s++)*?(?:(?:class|@?interface|enum(?!\\s++class)|record|object)\\s++(\\w++)|(companion)\\s++object)");
    private static final Pattern KOTLIN_START =
            Pattern.compile("\\s*+(?:@|(?:(?!is\\b|as\\b|else\\b|by\\b)[a-z]++\\h++){0,6}?"
                    + "(?:fun|val|var|class|interface|object|init|constructor|typealias|import|package)\\b)");
    private static final Pattern KOTLIN_FUNCTION = Pattern.compile("^(?:[a-z]++\\s++)*?fun\\b[^=]*?\\b(\\w++)\\s*+\\(");
    private static final Pattern KOTLIN_PROPERTY = Pattern.compile("\\bva[lr]\\s++(?:\\w++\\.)*+(\\w++)");
    private static final Pattern JAVA_METHOD = Pattern.compile("^([^=(]*?)\\b(\\w++)\\s*+\\(");
    private static final Pattern JAVA_FIELD = Pattern.compile("\\b(\\w++)[\\s\\[\\]]*+[=;]");
    private static final Pattern CONSTANT =
            Pattern.compile("\\bconst\\b|\\bstatic\\s++final\\b|\\bfinal\\s++static\\b");
    private static final Pattern IMPORT = Pattern.compile("^import\\b[^;]*?(\\w++|\\*)[\\s;]*+$");

    private final String code;
    private final String shape;
    private final boolean kotlin;
    private final List<SourcePart> parts = new ArrayList<>();
    private final Deque<String> owners = new ArrayDeque<>();

    /** The present member's text outside all brackets, with the outermost brackets themselves. */
    private final StringBuilder outer = new StringBuilder();

    private int start = -1;
    private int body = -1;
    private int counted;
    private int line = 1;

    private CodeOutline(String text, boolean kotlin) {
        var read = new CodeText(text, kotlin);
        this.code = read.code();
        this.shape = read.shape();
        this.kotlin = kotlin;
    }

    static List<SourcePart> of(String text, boolean kotlin) {
        var outline = new CodeOutline(text, kotlin);
        for (int at = 0; at < text.length(); ) {
            at = outline.next(at);
        }
        outline.end(text.length());
        return outline.parts;
    }

    private int next(int at) {
        char c = shape.charAt(at);
        if (c == '}') {
            end(at);
            owners.poll();
            return at + 1;
        }
        if (start < 0 && (Character.isWhitespace(c) || c == ';')) {
            return at + 1;
        }
        start = start < 0 ? at : start;
        if (c == '{') {
            return brace(at);
        }
        if (c == '(') {
            outer.append("()");
            return after(at);
        }
        body = c == '=' && body < 0 ? at : body;
        outer.append(c);
        if (c == ';' || (kotlin && c == '\n' && endsKotlinMember(at))) {
            end(at + 1);
        }
        return at + 1;
    }

    private int brace(int at) {
        String header = header();
        Matcher type = TYPE.matcher(header);
        if (type.find()) {
            String name = Objects.requireNonNullElse(type.group(1), owner());
            end(at + 1);
            owners.push(name);
            return at + 1;
        }
        body = body < 0 ? at : body;
        outer.append("{}");
        int after = after(at);
        if (!kotlin && !header.contains("=")) {
            end(after);
        }
        return after;
    }

    private boolean endsKotlinMember(int at) {
        return KOTLIN_START.matcher(shape).region(at, shape.length()).lookingAt()
                && !header().isEmpty()
                && !header().matches("(?s).*[=,:]");
    }

    /** The offset after the bracket that closes the one at this offset. */
    private int after(int opening) {
        int open = 0;
        int at = opening;
        do {
            char c = shape.charAt(at++);
            open += c == '(' || c == '{' ? 1 : c == ')' || c == '}' ? -1 : 0;
        } while (open > 0 && at < shape.length());
        return at;
    }

    private void end(int end) {
        if (start >= 0) {
            for (; counted < start; counted++) {
                line += code.charAt(counted) == '\n' ? 1 : 0;
            }
            parts.add(part(code.substring(start, end).stripTrailing(), code.substring(start, body < 0 ? end : body)));
        }
        start = -1;
        body = -1;
        outer.setLength(0);
    }

    private SourcePart part(String text, String beforeBody) {
        String header = header();
        Matcher type = TYPE.matcher(header);
        Matcher imported = IMPORT.matcher(header);
        if (imported.find()) {
            return part(Kind.IMPORT, imported.group(1), text, text);
        }
        if (header.startsWith("package ")) {
            return part(Kind.DECLARATION, "", text, text);
        }
        if (type.find()) {
            String name = Objects.requireNonNullElse(type.group(1), owner());
            return part(Kind.DECLARATION, name, name, text);
        }
        String method = methodName(header);
        if (!method.isEmpty()) {
            // One that runs under another name is known only by its file.
            Kind kind = beforeBody.contains("@JvmName") ? Kind.DECLARATION : Kind.METHOD;
            return part(body < 0 ? Kind.SIGNATURE : kind, method, beforeBody, text);
        }
        Matcher field = (kotlin ? KOTLIN_PROPERTY : JAVA_FIELD).matcher(header);
        String name = field.find() ? field.group(1) : "";
        boolean constant = header.contains("=") && (CONSTANT.matcher(header).find() || name.matches("[A-Z][A-Z\\d_]*"));
        return part(constant ? Kind.CONSTANT : Kind.DECLARATION, name, name, text);
    }

    private SourcePart part(Kind kind, String name, String head, String text) {
        return new SourcePart(
                kind,
                owner(),
                name,
                head.strip().replaceAll("\\s+", " "),
                line,
                text.lines().toList());
    }

    /** Empty for what is no method. A call with no type before it is a constructor, or else an enum's constant. */
    private String methodName(String header) {
        Matcher method = (kotlin ? KOTLIN_FUNCTION : JAVA_METHOD).matcher(header);
        if (!method.find()) {
            return "";
        }
        if (kotlin) {
            return method.group(1);
        }
        if (method.group(2).equals(owner())) {
            return "<init>";
        }
        return method.group(1).isBlank() || method.group(1).strip().endsWith(",") ? "" : method.group(2);
    }

    private String header() {
        return ANNOTATION.matcher(outer).replaceAll("").strip();
    }

    private String owner() {
        return Objects.requireNonNullElse(owners.peek(), "");
    }
}
