package showrunner.links.source;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.device.MethodRun;

/**
 * One member of a class, or one resource. Lambdas and anonymous classes belong to the member that holds them.
 *
 * @param owner the simple name of its class; empty at a file's top level and for a resource
 * @param name for a resource with its type, such as "layout/main"
 * @param head what tells it from others of that name: for a method, all that comes before its body
 * @param line where it starts, from 1
 * @param lines its text without comments
 */
public record SourcePart(Kind kind, String owner, String name, String head, int line, List<String> lines) {
    /** What sort of part it is. */
    public enum Kind {
        METHOD,
        /** A method with no body. */
        SIGNATURE,
        /** A value that the compiler may copy to where it is used. */
        CONSTANT,
        /** A field, a class's header, an initialiser, or whatever else is in a class. */
        DECLARATION,
        IMPORT,
        RESOURCE
    }

    /** Without indentation and empty lines. */
    public String text() {
        return lines.stream().map(String::strip).filter(text -> !text.isEmpty()).collect(Collectors.joining("\n"));
    }

    public boolean covers(int number) {
        return number >= line && number < line + lines.size();
    }

    /** Whether a method of its file is this one, or one that a compiler split off from it. */
    public boolean ranAs(MethodRun run) {
        return (run.method().equals(name) || List.of(run.method().split("[$-]")).contains(name))
                && (owner.isEmpty() || ("$" + run.simpleType() + "$").contains("$" + owner + "$"));
    }

    /** Such as "Notes.save" or "layout/main". */
    public String title() {
        if (name.isEmpty() || name.equals(owner) || name.equals("<init>")) {
            return owner.isEmpty() ? "the file's header" : owner;
        }
        return owner.isEmpty() ? name : owner + "." + name;
    }

    /** The first line that holds the word in either of the ways in which ids are spelt, or else its own first. */
    public int lineNaming(String word) {
        String wanted = Mentions.plain(word);
        return line
                + IntStream.range(0, lines.size())
                        .filter(i -> Stream.of(lines.get(i).split("\\W+"))
                                .map(Mentions::plain)
                                .anyMatch(wanted::equals))
                        .findFirst()
                        .orElse(0);
    }
}
