package showrunner.scenarios.reports;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import showrunner.scenarios.reports.Sentence.Role;

/** Finds the steps of a report that has no heading for them: in a list, in a run of instructions, or in a story. */
final class UnheadedSteps {
    private static final Set<Section> TELLING = EnumSet.of(Section.DESCRIPTION, Section.OTHER, Section.ACTUAL);
    private static final Set<Section> NEVER =
            EnumSet.of(Section.ASIDE, Section.EXPECTED, Section.PRECONDITIONS, Section.STEPS);
    private static final int LONGEST_STORY = 25;

    private final SentenceRoles roles;

    UnheadedSteps(SentenceRoles roles) {
        this.roles = roles;
    }

    /** The parts, with the lists that read as steps made parts of their own. */
    List<Part> inLists(List<Part> parts, boolean request) {
        List<Part> carved = new ArrayList<>();
        for (Part part : parts) {
            List<Line> lines = part.lines();
            int first = -1;
            int end = -1;
            for (int at = 0; at < lines.size() && !NEVER.contains(part.section()); ) {
                int stop = endOfList(lines, at);
                if (lines.get(at).isItem()
                        && readsAsSteps(lines.subList(at, stop), request || !TELLING.contains(part.section()))) {
                    first = first < 0 ? at : first;
                    end = stop;
                } else if (end >= 0 && lines.get(at).ordinal() > 1) {
                    end = stop;
                }
                at = stop;
            }
            if (first < 0) {
                carved.add(part);
            } else {
                carved.add(new Part(part.section(), part.label(), lines.subList(0, first)));
                carved.add(new Part(Section.STEPS, part.label(), lines.subList(first, end)));
                carved.add(new Part(part.section(), "", lines.subList(end, lines.size())));
            }
        }
        return carved;
    }

    private static int endOfList(List<Line> lines, int start) {
        int end = start + 1;
        while (lines.get(start).isItem()
                && end < lines.size()
                && (lines.get(end).isItem()
                        || lines.get(end).indent() > 1
                        || !lines.get(end).apart())) {
            end++;
        }
        return end;
    }

    /** @param doubtful whether lists there are more often of wishes or of facts */
    private boolean readsAsSteps(List<Line> list, boolean doubtful) {
        List<Sentence> items = list.stream()
                .filter(Line::isItem)
                .map(line ->
                        roles.of(Sentences.of(line.text()).stream().findFirst().orElse("")))
                .toList();
        long acting = items.stream()
                .filter(item -> item.acts()
                        || (item.role() == Role.CONDITIONAL
                                && item.navigates()
                                && list.get(0).ordinal() > 0))
                .count();
        boolean navigates = items.stream().anyMatch(item -> item.acts() && item.navigates());
        boolean numbered = list.get(0).mark() == Line.Mark.NUMBER;
        boolean wishes = items.stream()
                .anyMatch(item -> item.has("wish") || item.has("wishing-title") && !navigates && !numbered);
        if (doubtful) {
            return acting >= 2
                    && 2 * acting >= items.size()
                    && navigates
                    && !wishes
                    && !items.get(0).has("wishing-title");
        }
        boolean opensWell = items.get(0).instructs() && items.get(0).isConcrete();
        return items.size() >= 2
                && !wishes
                && (2 * acting >= items.size() || (opensWell && 3 * acting >= items.size()))
                && (numbered || navigates || (opensWell && acting >= 2));
    }

    /** The sentences that tell what the reporter did, as a part of steps; empty if none do. */
    Optional<Part> inProse(List<Part> parts) {
        List<List<Line>> stories = parts.stream()
                .filter(part -> TELLING.contains(part.section()))
                .map(part -> part.lines().stream()
                        .flatMap(line -> Sentences.of(line.text()).stream().map(line::saying))
                        .limit(LONGEST_STORY)
                        .toList())
                .toList();
        return stories.stream()
                .map(this::told)
                .flatMap(Optional::stream)
                .findFirst()
                .map(lines -> new Part(Section.STEPS, "", lines));
    }

    private Optional<List<Line>> told(List<Line> lines) {
        List<Sentence> story = lines.stream().map(line -> roles.of(line.text())).toList();
        List<Integer> orders = positions(story, sentence -> sentence.instructs() && !sentence.has("wishing-title"));
        if (orders.stream().anyMatch(at -> story.get(at).navigates())
                || orders.size() > 2
                || (orders.contains(0) && story.get(0).has("failure"))) {
            return Optional.of(lines.subList(orders.get(0), Math.min(lines.size(), orders.get(orders.size() - 1) + 2)));
        }
        // A story runs from its first deed to the first failure after it; what follows is mostly what else was tried.
        List<Integer> deeds = positions(story, UnheadedSteps::tellsDeed);
        Optional<Integer> anchor = deeds.stream()
                .filter(at -> story.get(at).navigates() || story.get(at).role() == Role.CONDITIONAL)
                .findFirst()
                .or(() -> deeds.stream()
                        .filter(at -> story.subList(0, at).stream().noneMatch(told -> told.has("failure")))
                        .findFirst());
        if (anchor.isEmpty()) {
            return Optional.empty();
        }
        int first = anchor.get();
        while (deeds.contains(first - 1) && !story.get(first - 1).has("failure")) {
            first--;
        }
        int end = anchor.get();
        while (end + 1 < story.size()
                && !story.get(end).has("failure")
                && (deeds.contains(end + 1)
                        || story.get(end + 1).has("failure")
                        || story.get(end).role() == Role.NARRATIVE)
                && end < anchor.get() + 4) {
            end++;
        }
        boolean fails = story.get(end).has("failure") || story.get(end).role() == Role.CONDITIONAL;
        return fails ? Optional.of(lines.subList(first, end + 1)) : Optional.empty();
    }

    /** Something that was really done, said in more than a word. */
    private static boolean tellsDeed(Sentence sentence) {
        boolean told =
                sentence.role() == Role.NARRATIVE || (sentence.role() == Role.CONDITIONAL && !sentence.expects());
        return told
                && !sentence.has("unreal")
                && !sentence.has("fine")
                && sentence.deeds().stream().anyMatch(deed -> deed.contains(" "));
    }

    private static List<Integer> positions(List<Sentence> story, Predicate<Sentence> test) {
        return IntStream.range(0, story.size())
                .filter(at -> {
                    Sentence sentence = story.get(at);
                    return test.test(sentence)
                            && sentence.isConcrete()
                            && !sentence.isChatter()
                            && !sentence.has("wish")
                            && !sentence.has("upkeep");
                })
                .boxed()
                .toList();
    }
}
