package dev.corral.internal.codec;

import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.util.ClassUtils;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;

/** Makes the codec of each value type. One per runtime, so that no class outlives its application. Thread-safe. */
public final class Codecs {
    private final JsonFactory json = JsonFactory.builder()
            // Whatever was small enough to write must be readable.
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(JsonWriter.MAX_DEPTH)
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER, StreamReadFeature.USE_FAST_BIG_NUMBER_PARSER)
            .build();

    /** Bounded by the types that the app declares. */
    private final Map<Declared, ValueCodec> codecs = new ConcurrentHashMap<>();

    private final int maxJsonBytes;

    /** The limit applies to a value's JSON, before compression, and so bounds the memory that a hit takes. */
    public Codecs(int maxJsonBytes) {
        this.maxJsonBytes = maxJsonBytes;
    }

    /** The JSON within bytes that any codec encoded, for a person to read. */
    public String json(byte[] bytes, int offset, int length) throws CorruptValueException {
        Frame.Json text = Frame.open(bytes, offset, length, maxJsonBytes);
        return new String(text.bytes(), text.offset(), text.length(), StandardCharsets.UTF_8);
    }

    /**
     * The codec of a fully resolved type. A primitive and its box have the same one.
     *
     * @throws IllegalArgumentException if the type can never come back equal; the message has the path, cause and fix
     */
    public ValueCodec forType(Type type) {
        if (type instanceof TypeVariable<?>) {
            throw new IllegalArgumentException(type + ": the type variable is unbound; declare the real type");
        }
        Declared declared =
                Declared.of(type instanceof Class<?> plain ? ClassUtils.resolvePrimitiveIfNecessary(plain) : type);
        ValueCodec codec = codecs.get(declared);
        if (codec == null) {
            // Outside the map's lock: building runs the app's static initialisers, which may call a cached method.
            Forms forms = new Forms();
            String name = declared.print(Class::getSimpleName);
            Form form = forms.of(name, declared);
            codec = new ValueCodec(name, form, forms.fingerprint(), json, maxJsonBytes);
            codecs.put(declared, codec);
        }
        return codec;
    }
}
