package showrunner.embedded.protocol;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;

/** Writes messages in the form that {@link MessageReader} reads. */
public final class MessageWriter {
    private final DataOutputStream out;

    public MessageWriter(OutputStream out) {
        this.out = new DataOutputStream(new BufferedOutputStream(out, 1 << 16));
    }

    public void write(Request request) throws IOException {
        out.writeLong(MessageReader.MARK);
        constant(request.verb());
        numbers(request.x(), request.y(), request.toX(), request.toY());
        text(request.text());
        out.flush();
    }

    public void write(Reply reply) throws IOException {
        out.writeLong(MessageReader.MARK);
        if (reply instanceof Reply.Ready ready) {
            out.write('R');
            text(ready.app());
            text(ready.version());
        } else if (reply instanceof Reply.Done done) {
            out.write('D');
            numbers(done.width(), done.height());
        } else if (reply instanceof Reply.Seen seen) {
            out.write('S');
            each(seen.frames(), this::frame);
            each(seen.events(), this::event);
            out.writeBoolean(seen.stable());
            each(seen.code(), this::method);
        } else if (reply instanceof Reply.Failed failed) {
            out.write('F');
            constant(failed.cause());
            text(failed.message());
        }
        out.flush();
    }

    private void frame(Snapshot frame) throws IOException {
        bytes(frame.png());
        numbers(frame.width(), frame.height());
        each(frame.windows(), this::element);
        text(frame.app());
        text(frame.activity());
    }

    private void event(AppEvent event) throws IOException {
        constant(event.kind());
        text(event.text());
    }

    private void method(MethodLines method) throws IOException {
        text(method.type());
        text(method.method());
        text(method.file());
        each(method.lines(), out::writeInt);
    }

    private void element(ViewNode element) throws IOException {
        text(element.className());
        text(element.id());
        text(element.text());
        text(element.description());
        text(element.hint());
        ViewNode.Box box = element.box();
        numbers(box.left(), box.top(), box.right(), box.bottom());
        each(element.traits(), this::constant);
        each(element.children(), this::element);
    }

    private <T> void each(Collection<T> items, Part<T> part) throws IOException {
        out.writeInt(items.size());
        for (T item : items) {
            part.write(item);
        }
    }

    private void constant(Enum<?> constant) throws IOException {
        out.write(constant.ordinal());
    }

    private void numbers(int... numbers) throws IOException {
        for (int number : numbers) {
            out.writeInt(number);
        }
    }

    private void text(String text) throws IOException {
        bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    private void bytes(byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private interface Part<T> {
        void write(T item) throws IOException;
    }
}
