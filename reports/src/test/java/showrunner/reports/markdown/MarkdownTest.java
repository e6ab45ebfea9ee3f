package showrunner.reports.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import showrunner.reports.text.Plain;

class MarkdownTest {
    @Provide
    Arbitrary<String> markup() {
        String pieces = "@ann @ #12 # ` ``` * _ [a](b) ! <b> &amp; | ~ \\ - + 1. 2) = > $ / x GH-3 \n";
        return Arbitraries.oneOf(Arbitraries.of(pieces.split(" ")), Arbitraries.just(" "))
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts))
                .filter(text -> !text.isBlank());
    }

    @Property(tries = 2000, seed = "1")
    void textReadsBackAsItselfAndMentionsNobody(@ForAll("markup") String text) {
        Node paragraph = Parser.builder().build().parse(Markdown.text(text)).getFirstChild();
        var read = new StringBuilder();
        for (Node part = paragraph.getFirstChild(); part != null; part = part.getNext()) {
            if (part instanceof Code code) {
                read.append(code.getLiteral());
            } else {
                assertThat(((Text) part).getLiteral()).doesNotContainPattern("(?<![A-Za-z0-9])@\\w|#\\d");
                read.append(((Text) part).getLiteral());
            }
        }

        assertThat(paragraph).isInstanceOf(Paragraph.class);
        assertThat(read).hasToString(Plain.line(text));
    }

    @Property(tries = 300, seed = "2")
    void nothingClosesABlock(@ForAll("markup") String text) {
        Node block = Parser.builder().build().parse(Markdown.block(text)).getFirstChild();

        assertThat(((FencedCodeBlock) block).getLiteral()).isEqualTo(text.stripTrailing() + "\n");
    }
}
