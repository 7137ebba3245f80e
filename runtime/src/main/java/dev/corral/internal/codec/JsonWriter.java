package dev.corral.internal.codec;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import tools.jackson.core.io.NumberOutput;

/**
 * Writes one value's JSON into an array. Stored values are only arrays and scalars, which need none of the bookkeeping
 * of Jackson's generator; doing without it wins back the time that the checksum and compression take. Every value is
 * followed by a comma, which the end of an array takes back.
 */
final class JsonWriter {
    static final int MAX_DEPTH = 1_000;
    /** More than any number or escaped character takes, with its comma. */
    private static final int TOKEN_BYTES = 24;

    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final boolean[] PLAIN = new boolean[0x100];

    static {
        for (char c = ' '; c < 0x80; c++) {
            PLAIN[c] = c != '"' && c != '\\';
        }
    }

    private final int maxBytes;
    private byte[] bytes;
    private int end;
    private int depth;

    JsonWriter(int expectedBytes, int maxBytes) {
        this.maxBytes = maxBytes;
        this.bytes = new byte[Math.min(expectedBytes, maxBytes) + TOKEN_BYTES];
    }

    Frame.Json finish() {
        if (end - 1 > maxBytes) {
            throw tooLarge();
        }
        return new Frame.Json(bytes, 0, end - 1);
    }

    JsonWriter writeStartArray() {
        if (++depth > MAX_DEPTH) {
            throw Refusal.tooDeep();
        }
        reserve(1);
        bytes[end++] = '[';
        return this;
    }

    void writeEndArray() {
        depth--;
        reserve(2);
        end -= bytes[end - 1] == ',' ? 1 : 0;
        close(']');
    }

    void writeArray(long[] numbers) {
        writeStartArray();
        for (long number : numbers) {
            writeNumber(number);
        }
        writeEndArray();
    }

    void writeNull() {
        literal("null");
    }

    void writeBoolean(boolean value) {
        literal(String.valueOf(value));
    }

    JsonWriter writeNumber(long value) {
        reserve(TOKEN_BYTES);
        end = NumberOutput.outputLong(value, bytes, end);
        bytes[end++] = ',';
        return this;
    }

    void writeNumber(double value) {
        decimal(NumberOutput.toString(value, true), Double.isFinite(value));
    }

    void writeNumber(float value) {
        decimal(NumberOutput.toString(value, true), Float.isFinite(value));
    }

    JsonWriter writeNumber(BigInteger value) {
        literal(value.toString());
        return this;
    }

    void writeNumber(BigDecimal value) {
        literal(value.toString());
    }

    void writeBinary(byte[] value) {
        quote(Base64.getEncoder().encode(value));
    }

    JsonWriter writeString(String text) {
        byte[] ascii = PlainText.bytesOf(text);
        if (ascii != null) {
            quote(ascii);
            return this;
        }
        int length = text.length();
        reserve(length + 3L);
        byte[] out = bytes;
        int at = end;
        out[at++] = '"';
        int plain = 0;
        for (; plain < length; plain++) {
            char c = text.charAt(plain);
            if (!isPlain(c)) {
                break;
            }
            out[at + plain] = (byte) c;
        }
        end = at + plain;
        if (plain < length) {
            escape(text, plain);
        }
        close('"');
        return this;
    }

    private static boolean isPlain(char c) {
        return c < PLAIN.length && PLAIN[c];
    }

    /** Surrogates are escaped so that a lone one survives; UTF-8 has no bytes for it. */
    private void escape(String text, int from) {
        for (int i = from; i < text.length(); i++) {
            reserve(TOKEN_BYTES);
            char c = text.charAt(i);
            if (isPlain(c)) {
                bytes[end++] = (byte) c;
            } else if (c < 0x80 || Character.isSurrogate(c)) {
                int named = "\"\\\b\f\n\r\t".indexOf(c);
                bytes[end++] = '\\';
                if (named >= 0) {
                    bytes[end++] = (byte) "\"\\bfnrt".charAt(named);
                } else {
                    bytes[end++] = 'u';
                    put(HEX.toHexDigits(c));
                }
            } else {
                if (c < 0x800) {
                    bytes[end++] = (byte) (0xC0 | c >> 6);
                } else {
                    bytes[end++] = (byte) (0xE0 | c >> 12);
                    bytes[end++] = (byte) (0x80 | (c >> 6 & 0x3F));
                }
                bytes[end++] = (byte) (0x80 | (c & 0x3F));
            }
        }
    }

    /** JSON has no number for NaN and the infinities. */
    private void decimal(String text, boolean finite) {
        if (finite) {
            literal(text);
        } else {
            writeString(text);
        }
    }

    private void quote(byte[] plain) {
        reserve(plain.length + 3L);
        bytes[end++] = '"';
        System.arraycopy(plain, 0, bytes, end, plain.length);
        end += plain.length;
        close('"');
    }

    private void literal(String ascii) {
        reserve(ascii.length() + 1L);
        put(ascii);
        bytes[end++] = ',';
    }

    private void put(String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            bytes[end++] = (byte) ascii.charAt(i);
        }
    }

    private void close(char mark) {
        bytes[end++] = (byte) mark;
        bytes[end++] = ',';
    }

    private void reserve(long more) {
        if (more > bytes.length - end) {
            grow(end + more);
        }
    }

    /** Stops at the limit, so a value that shares its parts a billion times over ends as quickly as any large one. */
    private void grow(long needed) {
        long most = maxBytes + (long) TOKEN_BYTES;
        if (needed > most) {
            throw tooLarge();
        }
        bytes = Arrays.copyOf(bytes, (int) Math.min(most, Math.max(needed, 2L * bytes.length)));
    }

    private Refusal tooLarge() {
        return new Refusal(
                "the value passes the limit of " + maxBytes + " bytes here",
                "return less, or raise corral.max-value-size");
    }
}
