package dev.corral.internal.codec;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/** Sends values through a codec. */
final class Trips {
    static final Codecs CODECS = new Codecs(8 << 20);

    /** Captures a generic type. */
    @SuppressWarnings("UnusedTypeParameter")
    abstract static class Of<T> {
        Type getType() {
            return ((ParameterizedType) getClass().getGenericSuperclass()).getActualTypeArguments()[0];
        }
    }

    private Trips() {}

    static <T> T trip(Of<T> type, T value) throws Exception {
        return trip(type.getType(), value);
    }

    @SuppressWarnings("unchecked")
    static <T> T trip(Type type, T value) throws Exception {
        ValueCodec codec = CODECS.forType(type);
        byte[] bytes = codec.encode(value);
        return (T) codec.decode(bytes, 0, bytes.length);
    }

    static <T> T trip(T value) throws Exception {
        return trip(value.getClass(), value);
    }

    static String refusal(Of<?> type, Object value) {
        return refusal(type.getType(), value);
    }

    static String refusal(Type type, Object value) {
        Throwable refusal = catchThrowableOfType(
                UnstorableValueException.class, () -> CODECS.forType(type).encode(value));
        return refusal == null ? "stored" : refusal.getMessage();
    }

    static String refusal(Object value) {
        return refusal(value.getClass(), value);
    }
}
