package dev.corral.internal.codec;

import org.springframework.util.ClassUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.json.JsonMapper;

/** Encodes and decodes the values of one declared type. Thread-safe. */
public final class ValueCodec {
    private final JsonMapper mapper;
    private final JavaType type;
    private final long maxValueBytes;

    ValueCodec(JsonMapper mapper, JavaType type, long maxValueBytes) {
        this.mapper = mapper;
        this.type = type;
        this.maxValueBytes = maxValueBytes;
    }

    public long shape() {
        return ClassUtils.resolvePrimitiveIfNecessary(type.getRawClass()).getName().hashCode();
    }

    public byte[] encode(Object value) throws UnstorableValueException {
        try {
            byte[] json = mapper.writerFor(type).writeValueAsBytes(value);
            if (json.length > maxValueBytes) {
                throw new UnstorableValueException("the value is larger than corral.max-value-size");
            }
            return json;
        } catch (JacksonException e) {
            throw new UnstorableValueException("the value cannot be written as JSON");
        }
    }

    public Object decode(byte[] bytes, int offset, int length) throws CorruptValueException {
        try {
            return mapper.readValue(bytes, offset, length, type);
        } catch (JacksonException e) {
            throw new CorruptValueException("the entry is not JSON of the declared type");
        }
    }
}
