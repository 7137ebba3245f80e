package dev.corral.internal.codec;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Most of a large value is text. This finds text that needs no escaping, eight characters at a time. */
final class PlainText {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;
    private static final long HIGH_BITS = EACH_BYTE << 7;
    private static final int MIN_LENGTH = 16;

    private PlainText() {}

    /** Null for text that is too short to gain from this, or that may need escaping. */
    static byte @Nullable [] bytesOf(String text) {
        if (text.length() < MIN_LENGTH || text.charAt(0) >= 0x80) {
            return null;
        }
        byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
        // A surrogate pair becomes one byte, so there may be fewer bytes than characters.
        return bytes.length == text.length() && isPlainAscii(bytes) ? bytes : null;
    }

    private static boolean isPlainAscii(byte[] bytes) {
        int last = bytes.length - Long.BYTES;
        for (int i = 0; i < last; i += Long.BYTES) {
            if (!isPlainAscii((long) WORDS.get(bytes, i))) {
                return false;
            }
        }
        return isPlainAscii((long) WORDS.get(bytes, last));
    }

    /** A question mark is not plain, because it may stand for a character that ISO 8859-1 lacks. */
    private static boolean isPlainAscii(long word) {
        long control = word - ' ' * EACH_BYTE;
        return ((word | control | marks(word, '"') | marks(word, '\\') | marks(word, '?')) & HIGH_BITS) == 0;
    }

    /** Among ASCII bytes, sets a high bit exactly when one equals the character: only a zero borrows. */
    private static long marks(long word, char character) {
        return (word ^ (character * EACH_BYTE)) - EACH_BYTE;
    }
}
