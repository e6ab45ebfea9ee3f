package showrunner.benchmarks.faults;

/**
 * One change to an app's code.
 *
 * @param method as in smali: "Lorg/example/Notes;->save(J)V"
 * @param at the number of the instruction in it, from 0
 */
public record PlantedFault(FaultKind kind, String method, int at) {
    /** Reads what {@link #toString} writes. */
    public static PlantedFault parse(String text) {
        String[] words = text.strip().split("\\s+");
        if (words.length != 3 || !words[1].contains("->") || !words[2].matches("\\d{1,9}")) {
            throw new IllegalArgumentException("\"" + text + "\" is no fault. Write KIND METHOD INSTRUCTION.");
        }
        return new PlantedFault(FaultKind.of(words[0]), words[1], Integer.parseInt(words[2]));
    }

    String type() {
        return method.substring(0, method.indexOf("->"));
    }

    @Override
    public String toString() {
        return kind.word() + " " + method + " " + at;
    }
}
