package showrunner.trackers.markup;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkupTest {
    @Test
    void htmlKeepsItsHeadingsListsAndCode() {
        assertThat(Markup.UNKNOWN.toMarkdown("""
                <div><h2>Steps</h2><script>x()</script>
                  <ol start="3"><li><p>Tap&nbsp;<b>Play </b>now</p><ul><li>twice</li></ul></li>
                  <li>Open <a href="https://app.example">this</a> &amp; wait</li></ol>
                  <p>Expected:<br>sound</p><pre>a
                  b</pre><table><tr><th>Phone</th></tr><tr><td>Pixel</td></tr></table></div>""")).isEqualTo("""
                        ## Steps

                        3. Tap **Play** now
                           - twice
                        4. Open [this](https://app.example) & wait

                        Expected:
                        sound

                        ```
                        a
                          b
                        ```

                        | Phone |
                        | --- |
                        | Pixel |""");
    }

    @Test
    void wikiMarkupKeepsItsHeadingsListsAndCode() {
        assertThat(Markup.JIRA.toMarkdown("""
                h2. Steps
                 # Tap *Play* in {{a*b*c}}
                 #* twice
                 # Open [this|https://app.example] !shot.png|thumbnail!
                {panel:title=Expected|bgColor=#fff}{color:red}Sound{color}, 2*3*4{panel}
                {code:java}# not a step{code}
                ||Phone||
                |Pixel|""")).isEqualTo("""
                        ## Steps
                        1. Tap **Play** in `a*b*c`
                           - twice
                        2. Open [this](https://app.example) ![](shot.png)

                        ### Expected
                        Sound, 2*3*4
                        ```
                        # not a step
                        ```

                        | Phone |
                        | --- |
                        | Pixel |""");
    }

    @Test
    void aDocumentKeepsItsHeadingsListsAndCode() {
        assertThat(Markup.JIRA.toMarkdown("""
                {"type":"doc","content":[
                 {"type":"heading","attrs":{"level":2},"content":[{"type":"text","text":"Steps"}]},
                 {"type":"orderedList","content":[{"type":"listItem","content":[{"type":"paragraph","content":[
                   {"type":"text","text":"Tap "},{"type":"text","text":"<Play>","marks":[{"type":"strong"}]},{"type":"hardBreak"},{"type":"status","attrs":{"text":"twice"}}]}]}]},
                 {"type":"somethingNew","content":[{"type":"codeBlock","content":[{"type":"text","text":"a\\n  b"}]}]}]}"""))
                .isEqualTo("## Steps\n\n1. Tap **<Play>**\n   twice\n\n```\na\n  b\n```");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Title\n\n1. Tap *Play*",
                "The feed shows <br> as text",
                "Paste this:\n<p>a</p>\n<p>b</p>\nIt crashes.",
                "<p>Hi</p>\n```\n<br>\n```"
            })
    void markdownAndQuotedHtmlAreLeftAlone(String text) {
        assertThat(Markup.UNKNOWN.toMarkdown(text)).isEqualTo(text);
    }

    @Test
    void deepNestingKeepsTheText() {
        assertThat(HtmlText.toMarkdown("<ul>".repeat(5000) + "<blockquote><div>".repeat(5000) + "Play"))
                .endsWith("Play");
    }

    @Property(seed = "1", tries = 500)
    void theLastWordSurvivesAnyMarkupBeforeIt(@ForAll Markup markup, @ForAll("fragments") String text) {
        assertThat(markup.toMarkdown(text + " word")).contains("word").doesNotContain("\r");
    }

    @Test
    void aMarkThatIsRepeatedCountsOnce() {
        String marks = "{\"type\":\"strong\"},".repeat(500) + "{\"type\":\"em\"}";

        assertThat(Markup.JIRA.toMarkdown(
                        "{\"type\":\"doc\",\"content\":[{\"text\":\"Play\",\"marks\":[" + marks + "]}]}"))
                .isEqualTo("***Play***");
    }

    @Provide
    Arbitrary<String> fragments() {
        return Arbitraries.of(
                        "<p>", "</p>", "<ol>", "<li>", "<br>", "<b>", "<pre>", "<table>", "<td>", "\n", "\r", "# ",
                        "#* ", "h1. ", "*", "|", "{code}", "{{", "[", "!", "\\", "$1", "{panel}")
                .list()
                .ofMaxSize(15)
                .map(parts -> String.join("", parts));
    }
}
