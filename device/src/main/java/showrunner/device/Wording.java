package showrunner.device;

import java.util.List;
import java.util.stream.Stream;

/** The words that elements show or are described by. */
final class Wording {
    private Wording() {}

    /** The text, then the description. Flutter joins the texts of a whole row into one description, a line each. */
    static List<String> of(Element element) {
        return Stream.concat(
                        Stream.of(text(element)), element.node.description().lines())
                .map(Wording::clean)
                .filter(words -> !words.isEmpty())
                .distinct()
                .toList();
    }

    static List<String> of(List<Element> elements) {
        return elements.stream()
                .flatMap(element -> of(element).stream())
                .distinct()
                .toList();
    }

    /** An empty field reports its hint as its text. */
    static String text(Element element) {
        Node node = element.node;
        return node.has(Node.Flag.EDITABLE) && node.text().equals(node.hint()) ? "" : node.text();
    }

    /** What a control made of these parts is called: a title beats an icon's description, a badge or an initial. */
    static String label(List<Element> parts) {
        Element control = parts.get(0);
        List<String> own = of(control);
        if (!own.isEmpty()) {
            return own.stream().filter(Wording::hasLetterOrDigit).findFirst().orElse(own.get(0));
        }
        List<String> all = of(parts);
        return Stream.concat(parts.stream().map(part -> clean(text(part))), all.stream())
                .filter(Wording::isWords)
                .findFirst()
                .orElse(all.isEmpty() ? "" : all.get(0));
    }

    static boolean isWords(String text) {
        return text.codePoints().filter(Character::isLetter).limit(2).count() == 2
                || text.codePoints().anyMatch(Character::isIdeographic);
    }

    /** Drops the glyphs of icon fonts, which mean nothing as text. */
    static String clean(String text) {
        var kept = new StringBuilder();
        text.codePoints()
                .filter(point -> Character.getType(point) != Character.PRIVATE_USE)
                .forEach(point -> kept.appendCodePoint(point == '\u00a0' ? ' ' : point));
        return kept.toString().strip();
    }

    private static boolean hasLetterOrDigit(String text) {
        return text.codePoints().anyMatch(Character::isLetterOrDigit);
    }
}
