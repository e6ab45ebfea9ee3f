package showrunner.exploration.quests;

import java.util.ArrayList;
import java.util.List;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.graph.Knowledge;
import showrunner.language.Words;
import showrunner.text.Resource;

/** What a good tester types into a field to see it break. The values are in bold-values.tsv. */
final class BoldValues {
    private static final int FROM_TRACKER = 2;
    private static final String LONG_TEXT =
            "A title that goes on and on. ".repeat(12).strip();

    /** @param idea such as "empty value" */
    record Value(String idea, String text) {}

    private final List<List<String>> rules = Resource.table(BoldValues.class, "bold-values.tsv");
    private final Knowledge knowledge;

    BoldValues(Knowledge knowledge) {
        this.knowledge = knowledge;
    }

    /**
     * @param usual what the story typed, which tells what sort of field it is
     * @param existing the names of items that the app has
     */
    List<Value> forField(Control field, String usual, List<String> existing) {
        String sort = field.has(Node.Flag.NUMERIC) ? "number" : sort(usual);
        List<Value> values = new ArrayList<>(List.of(new Value("empty value", "")));
        rules.stream()
                .filter(rule -> rule.get(0).equals(sort))
                .forEach(rule -> values.add(new Value(rule.get(1), rule.get(2))));
        if (sort.equals("text")) {
            values.add(new Value("very long value", LONG_TEXT));
            existing.stream()
                    .filter(name -> !name.equals(usual) && !name.equals(field.value()))
                    .findFirst()
                    .ifPresent(name -> values.add(new Value("duplicate value", name)));
        }
        knowledge.values(field.label(), FROM_TRACKER).stream()
                .filter(text -> !text.equals(usual) && Words.placeholders(text).isEmpty())
                .forEach(text -> values.add(new Value("reporter's value " + Words.quote(text), text)));
        return values;
    }

    private static String sort(String usual) {
        if (usual.matches("-?\\d+([.,]\\d+)?")) {
            return "number";
        }
        if (usual.matches("\\d{1,4}([-/.:]\\d{1,4}){1,2}")) {
            return "date";
        }
        if (usual.matches("[^@\\s]+@[^@\\s]+")) {
            return "email";
        }
        return usual.matches("\\w+://\\S+|www\\.\\S+") ? "address" : "text";
    }
}
