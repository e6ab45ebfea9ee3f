package showrunner.vision.display;

/** What can be wrong with the look of a screen. The order is that of the network's output channels. */
public enum IssueKind {
    OCCLUSION("occlusion", "Text or an icon is partly hidden"),
    TEXT_OVERLAP("text-overlap", "Two texts are drawn over each other"),
    MISSING_IMAGE("missing-image", "A placeholder is shown in place of an image"),
    NULL_VALUE("null-value", "A null value is shown in place of a text"),
    BLURRED("blurred", "Content is blurred");

    private final String word;
    private final String sentence;

    IssueKind(String word, String sentence) {
        this.word = word;
        this.sentence = sentence;
    }

    /** The name in JSON. */
    public String word() {
        return word;
    }

    /** What a person sees, without a full stop. */
    public String sentence() {
        return sentence;
    }
}
