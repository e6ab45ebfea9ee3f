package showrunner.vision;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Whether a file is whole. Decoders fill what is missing with grey, which would pass for a screen. */
final class Integrity {
    private static final int PNG_SIGNATURE_BYTES = 8;
    private static final int CHUNK_FRAME_BYTES = 12;
    private static final int PNG_END = 0x49454E44;
    private static final int PNG_ANCILLARY_BIT = 0x20000000;
    private static final int JPEG_SCAN = 0xDA;
    private static final int JPEG_END = 0xD9;

    private Integrity() {}

    static boolean ofPng(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int at = PNG_SIGNATURE_BYTES;
        while (at + CHUNK_FRAME_BYTES <= bytes.length) {
            int length = file.getInt(at);
            int type = file.getInt(at + 4);
            if (length < 0 || length > bytes.length - at - CHUNK_FRAME_BYTES) {
                return false;
            }
            var sum = new CRC32();
            sum.update(bytes, at + 4, length + 4);
            if ((type & PNG_ANCILLARY_BIT) == 0 && (int) sum.getValue() != file.getInt(at + 8 + length)) {
                return false;
            }
            if (type == PNG_END) {
                return true;
            }
            at += length + CHUNK_FRAME_BYTES;
        }
        return false;
    }

    /** Segments are stepped over, since one may hold a thumbnail with an end marker of its own. */
    static boolean ofJpeg(byte[] bytes) {
        boolean scanning = false;
        for (int at = 2; at + 1 < bytes.length; at++) {
            int marker = bytes[at] == (byte) 0xFF ? bytes[at + 1] & 255 : 0;
            if (marker == JPEG_END) {
                return scanning;
            }
            boolean hasLength = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD8);
            if (hasLength && at + 3 < bytes.length) {
                scanning |= marker == JPEG_SCAN;
                at += 1 + ((bytes[at + 2] & 255) << 8 | (bytes[at + 3] & 255));
            }
        }
        return false;
    }
}
