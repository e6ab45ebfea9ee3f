package showrunner.trackers.rendering;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import showrunner.trackers.IssueDraft;

class RenderedTest {
    private static Rendered render(Style style, int limit, String title, IssueDraft.Section... sections) {
        return Rendered.of(
                new IssueDraft("3fa9c2", title, List.of(sections), List.of(), List.of()), style, limit, List.of());
    }

    private static Rendered awkward(Style style) {
        return render(
                style,
                65_536,
                "Ask @ana\nabout #12",
                new IssueDraft.Text("Actual", "@ana sees <b>[~bo]</b> in #12\n/close\n\nh1. C:\\x {code}"),
                new IssueDraft.Steps("Steps", List.of("Type *a*\nand b", "- 1")),
                new IssueDraft.Bullets("Nothing", List.of(" ")),
                new IssueDraft.Code("Log", "```\n/close {noformat}"));
    }

    @Test
    void markdownMakesNoMentionReferenceOrCommand() {
        assertThat(awkward(new MarkdownStyle())).isEqualTo(new Rendered("Ask @\u2060ana about #\u206012", """
                ### Actual

                `@ana` sees `<b>[~bo]</b>` in `#12`\\
                \\/close

                h1. C:\\\\x \\{code}

                ### Steps

                1. Type \\*a\\* and b
                2. \\- 1

                ### Log

                ````
                ```
                 /close {noformat}
                ````

                Showrunner fingerprint: 3fa9c2""", false));
    }

    @Test
    void wikiMarkupMakesNoMentionMacroOrHeading() {
        assertThat(awkward(new WikiStyle()).body()).isEqualTo("""
                h3. Actual

                @ana sees <b>\\[\\~bo\\]</b> in \\#12
                /close

                h1&#46; C:&#92;x \\{code\\}

                h3. Steps

                # Type \\*a\\* and b
                # \\- 1

                h3. Log

                {noformat}
                ```
                /close { noformat}
                {noformat}

                Showrunner fingerprint: 3fa9c2""");
    }

    static Stream<Style> styles() {
        return Stream.of(new MarkdownStyle(), new WikiStyle(), new AdfStyle(), new PlainStyle());
    }

    @ParameterizedTest
    @MethodSource("styles")
    void aLongLogGivesWayFirstAndTheFingerprintNever(Style style) {
        Rendered logCut = render(
                style,
                9000,
                "😀".repeat(300),
                new IssueDraft.Text("", "a".repeat(3000) + " end"),
                new IssueDraft.Code("Log", "at x\n".repeat(50_000)));
        Rendered allCut = render(style, 9000, "t", new IssueDraft.Steps("Steps", Collections.nCopies(9000, "Tap *")));

        assertThat(logCut.body()).contains(" end", "[shortened]");
        assertThat(logCut.title()).isEqualTo("😀".repeat(127) + "…");
        assertThat(List.of(logCut, allCut))
                .allMatch(text ->
                        text.shortened() && text.body().length() <= 9000 && Fingerprints.closes(text.body(), "3fa9c2"));
    }

    @Property(seed = "1", tries = 500)
    void anyTextReadsTheSameOnceAMarkdownParserHasBeenOverIt(@ForAll("texts") String text) {
        String body = render(
                        new MarkdownStyle(),
                        65_536,
                        "t",
                        new IssueDraft.Text("", text),
                        new IssueDraft.Steps("", List.of(text)))
                .body();

        Element page = Jsoup.parse(HtmlRenderer.builder()
                        .build()
                        .render(Parser.builder().build().parse(body)))
                .body();

        assertThat(page.text()).isEqualToIgnoringWhitespace(text + text + "Showrunner fingerprint: 3fa9c2");
        assertThat(page.getAllElements())
                .extracting(Element::tagName)
                .isSubsetOf("body", "p", "br", "code", "ol", "li");
        page.select("code").remove();
        assertThat(page.text()).doesNotContainPattern("@\\w|#\\d|://");
    }

    @Property(seed = "1", tries = 200)
    void anyTextMakesADocumentWithNoEmptyTextNode(@ForAll("texts") String text) throws IOException {
        String body = render(
                        new AdfStyle(),
                        32_767,
                        "t",
                        new IssueDraft.Text(text, text),
                        new IssueDraft.Bullets("", List.of(text)),
                        new IssueDraft.Code("", text))
                .body();

        assertThat(new ObjectMapper().readTree(body).findValuesAsText("text"))
                .isNotEmpty()
                .doesNotContain("");
    }

    @Test
    void aNumberBeforeATabStartsNoList() {
        assertThat(new MarkdownStyle().paragraph(List.of("1.\tone"))).isEqualTo("1\\.\tone");
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "@",
                        "ana",
                        "#",
                        "1",
                        ".",
                        ")",
                        " ",
                        "    ",
                        "\n",
                        "`",
                        "```",
                        "*",
                        "_",
                        "[",
                        "](",
                        "<b>",
                        "&amp;",
                        "\\",
                        "-",
                        "=",
                        "+",
                        ">",
                        "!",
                        "~",
                        "https://",
                        "\"",
                        "$")
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }
}
