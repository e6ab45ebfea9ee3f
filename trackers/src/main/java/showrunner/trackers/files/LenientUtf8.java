package showrunner.trackers.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;

/** UTF-8 in which a byte that cannot be UTF-8 is read as Windows-1252. One pass so reads either, and a mix of both. */
final class LenientUtf8 extends CharsetDecoder {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private final CharsetDecoder strict = UTF_8.newDecoder();

    LenientUtf8() {
        super(UTF_8, 1, 1);
        onMalformedInput(CodingErrorAction.REPLACE);
    }

    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        CoderResult result = strict.decode(in, out, false);
        while (result.isError()) {
            if (!out.hasRemaining()) {
                return CoderResult.OVERFLOW;
            }
            out.put(new String(new byte[] {in.get()}, WINDOWS));
            result = strict.decode(in, out, false);
        }
        return result;
    }
}
