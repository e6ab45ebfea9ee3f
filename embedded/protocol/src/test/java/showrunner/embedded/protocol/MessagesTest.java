package showrunner.embedded.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MessagesTest {
    @Property(seed = "1", tries = 200)
    void aRequestArrivesWhateverWasPrintedBeforeIt(
            @ForAll Request.Verb verb, @ForAll int x, @ForAll String text, @ForAll byte[] noise) throws IOException {
        var request = Request.at(verb, x, -x, text);
        var pipe = new ByteArrayOutputStream();
        pipe.write(noise);
        new MessageWriter(pipe).write(request);

        assertThat(reader(pipe.toByteArray()).request()).isEqualTo(request);
    }

    @Property(seed = "2", tries = 100)
    void aScreenArrivesWhole(@ForAll String text, @ForAll @IntRange(max = 4) int depth) throws IOException {
        Reply seen = seen(text, depth);
        assertThat(reader(written(seen)).reply()).usingRecursiveComparison().isEqualTo(seen);
    }

    @Property(seed = "3", tries = 500)
    void aChangedByteGivesAReplyOrAnIoException(@ForAll @IntRange(max = 9999) int place, @ForAll byte value)
            throws IOException {
        byte[] bytes = written(seen("text", 2));
        bytes[place % bytes.length] = value;

        assertThat(catchThrowable(reader(bytes)::reply))
                .matches(thrown -> thrown == null || thrown instanceof IOException);
    }

    @Property(seed = "4", tries = 200)
    void aReplyThatIsCutShortIsRefused(@ForAll @IntRange(max = 9999) int length) throws IOException {
        byte[] bytes = written(seen("text", 2));
        assertThatIOException().isThrownBy(reader(Arrays.copyOf(bytes, length % bytes.length))::reply);
    }

    @Example
    void aHierarchyThatNestsTooDeepIsRefused() throws IOException {
        assertThatIOException()
                .isThrownBy(reader(written(seen("", MessageReader.MAX_DEPTH + 2)))::reply)
                .withMessageContaining("nested");
    }

    private static Reply seen(String text, int depth) {
        List<ViewNode> elements = List.of();
        for (int i = 0; i < depth; i++) {
            elements = List.of(new ViewNode(
                    "View",
                    "id",
                    text,
                    "",
                    text,
                    new ViewNode.Box(0, 1, 2, i),
                    Set.of(ViewNode.Trait.ENABLED),
                    elements));
        }
        var frame = new Snapshot(new byte[] {1, 2}, 3, 4, elements, "app", "activity");
        return new Reply.Seen(
                List.of(frame),
                List.of(new AppEvent(AppEvent.Kind.TOAST, text)),
                true,
                List.of(new MethodLines("a.B", "c", text, List.of(7, 9))));
    }

    private static byte[] written(Reply reply) throws IOException {
        var pipe = new ByteArrayOutputStream();
        new MessageWriter(pipe).write(reply);
        return pipe.toByteArray();
    }

    private static MessageReader reader(byte[] bytes) {
        return new MessageReader(new ByteArrayInputStream(bytes));
    }
}
