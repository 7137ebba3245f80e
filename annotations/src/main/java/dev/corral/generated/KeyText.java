package dev.corral.generated;

import dev.corral.keys.Key;
import java.math.BigDecimal;
import java.math.MathContext;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.Timestamp;
import java.util.Base64;
import java.util.Date;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Writes single values into keys. The output is a stored format: any change to it orphans live entries and locks.
 *
 * <p>A value is either an atom, written here, or a bracketed group from {@link KeyGroups}. Atoms hold no bracket,
 * brace, colon or comma, and groups are balanced, so a key splits into its values in only one way.
 */
public final class KeyText {
    /** The text of null. A null on the way to a property adds the number of steps that were left. */
    public static final String NULL = "!";

    /** Travels with a text that does not tell its input from others, until {@link #key} takes it out. */
    static final String INCOMPLETE = "\0";

    private static final String EMPTY = "''";
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final boolean[] PLAIN = new boolean[0xA1];

    static {
        for (char c = 0; c < 0x80; c++) {
            PLAIN[c] = Character.isLetterOrDigit(c) || "-_.@".indexOf(c) >= 0;
        }
    }

    private KeyText() {}

    /** Finishes a key. */
    public static Key key(String text) {
        if (text.isEmpty()) {
            return Key.NONE;
        }
        return text.indexOf(0) < 0 ? new Key(text, true) : new Key(text.replace(INCOMPLETE, ""), false);
    }

    /** A string, with everything but letters, digits, {@code -_.@} and visible non-ASCII text percent-encoded. */
    public static String escape(@Nullable String value) {
        if (value == null) {
            return NULL;
        }
        for (int i = 0; i < value.length(); i++) {
            if (!isPlain(value.charAt(i))) {
                return encode(value);
            }
        }
        return value.isEmpty() ? EMPTY : value;
    }

    /** A whole number. */
    public static String text(long value) {
        return Long.toString(value);
    }

    /** A boxed {@code byte}, {@code short}, {@code int} or {@code long}. */
    public static String whole(@Nullable Number value) {
        return value == null ? NULL : text(value.longValue());
    }

    /** A character, as the string of it. */
    public static String text(char value) {
        return escape(String.valueOf(value));
    }

    /** A boolean. */
    public static String text(boolean value) {
        return String.valueOf(value);
    }

    /** A decimal that reads back as this number. {@code Double.toString} would not do: its digits changed in JDK 19. */
    public static String text(double value) {
        if (value == 0 || !Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal exact = new BigDecimal(value);
        BigDecimal rounded = exact.round(new MathContext(15));
        BigDecimal digits =
                (rounded.doubleValue() == value ? rounded : exact.round(new MathContext(17))).stripTrailingZeros();
        return Math.abs(digits.scale()) < 20 ? digits.toPlainString() : escape(digits.toString());
    }

    /** An enum constant's name, whatever its {@code toString} says. */
    public static String text(@Nullable Enum<?> value) {
        return value == null ? NULL : escape(value.name());
    }

    /** A constant with the name of its enum, where the declared type leaves that open. */
    public static String constant(@Nullable Enum<?> value) {
        return value == null ? NULL : escape(value.getDeclaringClass().getName() + "." + value.name());
    }

    /** A URI without the differences of spelling that {@link URI#equals} passes over. */
    public static String text(@Nullable URI value) {
        return value == null ? NULL : escape(Uris.canonical(value));
    }

    /** Bytes in hexadecimal. */
    public static String text(byte @Nullable [] value) {
        return value == null ? NULL : escape(HEX.formatHex(value));
    }

    /** Milliseconds since the epoch, and for a timestamp, which equals no other date, the nanoseconds beyond them. */
    @SuppressWarnings("JavaUtilDate")
    public static String text(@Nullable Date value) {
        if (value == null) {
            return NULL;
        }
        return value instanceof Timestamp timestamp
                ? value.getTime() + "n" + timestamp.getNanos() % 1_000_000
                : text(value.getTime());
    }

    /** A value of a JDK type whose {@code toString} is specified and loses nothing. */
    public static String printed(@Nullable Object value) {
        return value == null ? NULL : escape(value.toString());
    }

    /** The text of an {@code id} that stands for its object. Objects without an id cannot be told apart. */
    public static String identity(String text) {
        return text.equals(NULL) ? NULL + INCOMPLETE : text;
    }

    /** The SHA-256 digest of a value's text. */
    public static String hash(String text) {
        Key plain = key(text);
        try {
            byte[] digest =
                    MessageDigest.getInstance("SHA-256").digest(plain.text().getBytes(StandardCharsets.UTF_8));
            return Base64.getUrlEncoder().withoutPadding().encodeToString(digest)
                    + (plain.unread() ? Key.UNREAD : "")
                    + (plain.complete() ? "" : INCOMPLETE);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }

    /** Whether an atom can hold this character, so that a template which separates with it needs {@link #before}. */
    public static boolean canHold(int codePoint) {
        return codePoint > Character.MAX_VALUE || isPlain((char) codePoint) || "%!'".indexOf(codePoint) >= 0;
    }

    /** Keeps a separator such as the dash in <code>{a}-{b}</code> out of the value before it. No atom holds a tilde. */
    public static String before(String separator, String text) {
        return KeyGroups.isGroup(text) ? text : text.replace(separator, "~");
    }

    private static boolean isPlain(char c) {
        return c < PLAIN.length ? PLAIN[c] : !Character.isSurrogate(c) && c != 0x2028 && c != 0x2029;
    }

    private static String encode(String value) {
        StringBuilder out = new StringBuilder(value.length() + 16);
        for (int i = 0; i < value.length(); ) {
            int point = value.codePointAt(i);
            i += Character.charCount(point);
            if (point > Character.MAX_VALUE || isPlain((char) point)) {
                out.appendCodePoint(point);
            } else if (point <= 0xFF) {
                out.append('%').append(HEX.toHighHexDigit(point)).append(HEX.toLowHexDigit(point));
            } else {
                out.append("%u").append(HEX.toHexDigits((char) point));
            }
        }
        return out.toString();
    }
}
