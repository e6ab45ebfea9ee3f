package showrunner.scenarios.tables;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.cases.CaseVocabulary;
import showrunner.scenarios.cases.CaseVocabulary.Name;
import showrunner.text.TableRow;

/** Reads a header row, by the known names and by those that the user chose. Thread-safe. */
public final class ColumnNames {
    public static final Pattern VERDICT =
            Pattern.compile("(?i)\\W*+(?:pass(?:ed)?|fail(?:ed)?|ok|blocked|skipped|not run|n/?a)?\\W*+");

    private static final List<String> CHOICES =
            List.of("id", "title", "preconditions", "steps", "data", "expected", "tags");

    private final CaseVocabulary vocabulary;
    private final Map<String, CaseField> chosen = new HashMap<>();

    /** @param choices for a field, the header of its column */
    public ColumnNames(CaseVocabulary vocabulary, Map<String, String> choices) {
        this.vocabulary = vocabulary;
        choices.forEach((field, header) -> {
            if (!CHOICES.contains(field.toLowerCase(Locale.ROOT))) {
                throw new BadScenarioException(
                        "--column " + field, "a case has no such part; choose from " + String.join(", ", CHOICES));
            }
            chosen.put(CaseVocabulary.key(header), CaseField.valueOf(field.toUpperCase(Locale.ROOT)));
        });
    }

    /** How many fields the row names; 0 unless it can be the header of a table of cases. */
    public long score(List<String> cells) {
        if (cells.stream().noneMatch(cell -> name(cell).isPresent())) {
            return 0;
        }
        List<CaseField> fields = of(cells).stream()
                .flatMap(Optional::stream)
                .map(Name::field)
                .distinct()
                .toList();
        boolean describes = fields.contains(CaseField.DESCRIPTION)
                && fields.contains(CaseField.NUMBER)
                && fields.contains(CaseField.EXPECTED)
                && cells.stream().anyMatch(cell -> CaseVocabulary.key(cell).startsWith("step"));
        boolean holdsText = fields.size() == 1
                && cells.stream()
                        .anyMatch(cell -> cell.contains("\n") || cell.contains("<br") || cell.startsWith("1."));
        return (fields.contains(CaseField.STEPS) || describes) && !holdsText ? fields.size() : 0;
    }

    /** Whether the header is that of a list of cases, with or without their steps. */
    public boolean listsTitles(TableRow header) {
        return of(header.cells()).stream().flatMap(Optional::stream).anyMatch(name -> name.field() == CaseField.TITLE);
    }

    /** A chosen column is the only one of its field. */
    List<Optional<Name>> of(List<String> cells) {
        List<Optional<Name>> names = cells.stream().map(this::name).toList();
        List<CaseField> taken = names.stream()
                .flatMap(Optional::stream)
                .filter(name -> name.rank() < 0)
                .map(Name::field)
                .toList();
        return names.stream()
                .map(name -> name.filter(found -> found.rank() < 0 || !taken.contains(found.field())))
                .toList();
    }

    Optional<Name> name(String cell) {
        CaseField field = chosen.isEmpty() ? null : chosen.get(CaseVocabulary.key(cell));
        return field == null ? vocabulary.name(cell) : Optional.of(new Name(field, -1));
    }
}
