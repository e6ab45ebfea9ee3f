package showrunner.scenarios.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import showrunner.scenarios.reports.Headings.Heading;
import showrunner.scenarios.reports.Line.Mark;

/** A text's lines, sorted under its headings. */
public final class Outline {
    /** An address or a line of a log, which continues no sentence. */
    private static final Pattern PASTED = Pattern.compile("http|(?:at )?\\w++\\.\\w++\\.\\w|\\d\\d-\\d\\d |//");

    private static final int WRAPPED_WIDTH = 60;

    /** Twice what a step may have, so that joining stops only in a text that will be refused. */
    static final int LONGEST_JOINED = 20_000;

    private final Headings headings;
    private final SentenceRoles roles;
    private final boolean lenient;
    private final List<Part> parts = new ArrayList<>();
    private Part part = new Part(Section.DESCRIPTION, "");
    private String title = "";
    private boolean inline;
    private int lastOrdinal = -1;

    Outline(List<Line> lines, Headings headings, SentenceRoles roles, boolean lenient) {
        this.headings = headings;
        this.roles = roles;
        this.lenient = lenient;
        parts.add(part);
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            Optional<Heading> heading = line.mark() == Mark.CODE
                    ? Optional.empty()
                    : headings.of(line, lenient && (at > 0 || line.level() != 1));
            if (at == 0
                    && line.level() > 0
                    && heading.filter(found -> found.rest().isEmpty()
                                    && found.section() != Section.OTHER
                                    && (lenient || line.level() > 1 || found.section() != Section.DETAILS))
                            .isEmpty()) {
                title = heading.filter(found -> found.section() == Section.TITLE)
                        .map(Heading::rest)
                        .orElse(InlineMarkup.unemphasised(line.text()));
            } else if (heading.isPresent() && opens(heading.get(), line)) {
                open(heading.get(), line);
            } else {
                add(line);
            }
        }
    }

    /** What the text calls itself, or empty. */
    public String title() {
        return title;
    }

    public List<Part> parts() {
        return parts;
    }

    /** A result beside a step, or a form's "Description: lunch" among steps, belongs to the steps. */
    private boolean opens(Heading heading, Line line) {
        Section section = heading.section();
        boolean amongSteps = part.section() == Section.STEPS || (!part.lines().isEmpty() && last().isItem());
        boolean hasRest = !heading.rest().isEmpty();
        if (line.level() > 0) {
            return true;
        }
        if (section.isResult()) {
            boolean besideStep = amongSteps && (line.isItem() || line.indent() > 1);
            return !(hasRest
                    && (besideStep || (heading.label().equalsIgnoreCase("expect") && (amongSteps || !lenient))));
        }
        if (line.isItem()) {
            return (section == Section.STEPS && !(amongSteps && hasRest))
                    || (section == Section.PRECONDITIONS && !hasRest);
        }
        if (section == Section.DETAILS && hasRest) {
            return line.apart()
                    && part.section() != Section.DESCRIPTION
                    && !part.lines().isEmpty();
        }
        boolean tellsStory = section == Section.STEPS || section == Section.PRECONDITIONS;
        boolean mayBeStep = (amongSteps || !lenient)
                && !line.apart()
                && (hasRest || !line.text().contains(":"))
                && !line.text().startsWith("**");
        return tellsStory || !(mayBeStep || (section == Section.NOTES && hasRest && amongSteps));
    }

    private void open(Heading heading, Line line) {
        boolean subheading = heading.section() == Section.OTHER
                && (headings.namesCase(heading.label())
                        || (part.section() == Section.STEPS && part.lines().isEmpty()));
        start(subheading ? Section.STEPS : heading.section(), heading.label());
        inline = !heading.rest().isEmpty();
        for (Line rest : Lines.of(heading.rest())) {
            add(new Line(line.number(), 0, rest.mark(), rest.ordinal(), 0, true, rest.text()));
        }
    }

    private void start(Section section, String label) {
        part = new Part(section, label);
        parts.add(part);
        inline = false;
    }

    private void add(Line line) {
        if (part.section() == Section.TITLE) {
            title = title.isEmpty() ? line.text() : title;
            start(Section.DESCRIPTION, "");
            return;
        }
        if (continuesLast(line)) {
            part.lines().set(part.lines().size() - 1, last().saying(last().text() + " " + line.text()));
            return;
        }
        if (returnsToSteps(line)) {
            start(Section.STEPS, "");
        } else if (inline
                && line.apart()
                && !part.lines().isEmpty()
                && (part.section() == Section.DETAILS || part.section() == Section.PRECONDITIONS)) {
            start(Section.DESCRIPTION, "");
        }
        part.lines().add(line);
        lastOrdinal = line.mark() == Mark.NUMBER && !part.section().isResult() ? line.ordinal() : lastOrdinal;
    }

    /** A line that was wrapped by hand, or by a tracker. */
    private boolean continuesLast(Line line) {
        if (part.lines().isEmpty() || line.apart() || line.mark() != Mark.NONE || last().mark() == Mark.CODE) {
            return false;
        }
        String before = last().text();
        boolean hangs = last().isItem() && line.indent() > last().indent();
        boolean unfinished = ".!?:".indexOf(before.charAt(before.length() - 1)) < 0 && before.length() < LONGEST_JOINED;
        boolean endsInArrow = before.endsWith("->") || before.endsWith(" >") || before.endsWith("→");
        if (unfinished && endsInArrow) {
            return true;
        }
        return unfinished
                && !Character.isUpperCase(line.text().charAt(0))
                && !PASTED.matcher(line.text()).lookingAt()
                && headings.labelled(line.text()).isEmpty()
                && (hangs
                        || before.endsWith(",")
                        || (before.length() >= WRAPPED_WIDTH
                                && !roles.of(line.text()).instructs()));
    }

    /** Steps need no heading of their own after preconditions, nor after a result that interrupted them. */
    private boolean returnsToSteps(Line line) {
        if (part.lines().isEmpty() || !line.isItem() || line.indent() > last().indent() + 1) {
            return false;
        }
        if (part.section() == Section.PRECONDITIONS) {
            return line.mark() == Mark.NUMBER
                    ? last().mark() != Mark.NUMBER || line.ordinal() < last().ordinal()
                    : line.apart() && roles.of(line.text()).instructs();
        }
        boolean goesOn = line.mark() == Mark.NUMBER
                && line.ordinal() == lastOrdinal + 1
                && line.ordinal() > 1
                && last().mark() != Mark.NUMBER;
        boolean interrupted = inline && !last().isItem() && !last().text().endsWith(":");
        return part.section().isResult()
                && (goesOn || interrupted)
                && ((goesOn && !lenient) || roles.of(line.text()).instructs());
    }

    private Line last() {
        return part.lines().get(part.lines().size() - 1);
    }
}
