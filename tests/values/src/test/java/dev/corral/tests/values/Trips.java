package dev.corral.tests.values;

import dev.corral.internal.codec.Codecs;
import dev.corral.internal.codec.ValueCodec;

/** Sends values through a codec, with no cache around it. */
final class Trips {
    private static final Codecs CODECS = new Codecs(1 << 20);

    private Trips() {}

    static <T> T trip(Class<T> declared, T value) throws Exception {
        ValueCodec codec = CODECS.forType(declared);
        byte[] bytes = codec.encode(value);
        return declared.cast(codec.decode(bytes, 0, bytes.length));
    }
}
