package dev.corral.internal.codec;

import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Encodes and decodes the values of one declared type. Thread-safe. */
public final class ValueCodec {
    private final String typeName;
    private final Form form;
    private final long shape;
    private final JsonFactory json;
    private final int maxJsonBytes;
    /** Sizes the next buffer. Threads may race on it, since any value works. */
    private int expectedBytes;

    ValueCodec(String typeName, Form form, long shape, JsonFactory json, int maxJsonBytes) {
        this.typeName = typeName;
        this.form = form;
        this.shape = shape;
        this.json = json;
        this.maxJsonBytes = maxJsonBytes;
    }

    /**
     * The type's fingerprint, the same on every JVM. The JSON holds no field names, so bytes may be decoded only by a
     * codec with the shape of the one that encoded them.
     */
    public long shape() {
        return shape;
    }

    /** Returns bytes, never none, that decode to an equal value. */
    public byte[] encode(Object value) throws UnstorableValueException {
        Frame.Json text;
        try {
            JsonWriter writer = new JsonWriter(expectedBytes, maxJsonBytes);
            form.write(value, new Writing(writer));
            text = writer.finish();
        } catch (RuntimeException e) {
            throw new UnstorableValueException(Refusal.of(e).describe(typeName));
        } catch (StackOverflowError e) {
            // The caller's stack may be nearly full, and the app's equals methods may recurse.
            throw new UnstorableValueException(Refusal.tooDeep().describe(typeName));
        }
        if (text.length() > expectedBytes || text.length() < expectedBytes / 4) {
            expectedBytes = text.length() + text.length() / 8;
        }
        return Frame.seal(text);
    }

    /** The size before compression of bytes that {@link #decode} has accepted: a measure of the object's weight. */
    public int jsonLength(byte[] bytes, int offset, int length) {
        return Frame.jsonLength(bytes, offset, length);
    }

    /** Returns a new object, which shares nothing changeable with any other. */
    public Object decode(byte[] bytes, int offset, int length) throws CorruptValueException {
        Frame.Json text = Frame.open(bytes, offset, length, maxJsonBytes);
        try (JsonParser parser =
                json.createParser(ObjectReadContext.empty(), text.bytes(), text.offset(), text.length())) {
            parser.nextToken();
            Object value = form.read(new Reading(parser, text.length()));
            Reading.require(parser.nextToken() == null);
            return value;
        } catch (RuntimeException | StackOverflowError e) {
            // Not kept as the cause: a parser's or constructor's message may quote the value.
            throw new CorruptValueException("the entry cannot be read as " + typeName + " ("
                    + e.getClass().getSimpleName() + ")");
        }
    }
}
