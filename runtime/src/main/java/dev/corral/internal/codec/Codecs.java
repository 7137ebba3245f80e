package dev.corral.internal.codec;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import java.lang.reflect.Type;
import tools.jackson.databind.json.JsonMapper;

/** Makes the codec of each value type. One per runtime. */
public final class Codecs {
    private final long maxValueBytes;
    private final JsonMapper mapper = JsonMapper.builder()
            .changeDefaultVisibility(v -> v.withFieldVisibility(Visibility.ANY)
                    .withGetterVisibility(Visibility.NONE)
                    .withIsGetterVisibility(Visibility.NONE))
            .build();

    public Codecs(long maxValueBytes) {
        this.maxValueBytes = maxValueBytes;
    }

    public ValueCodec forType(Type type) {
        return new ValueCodec(mapper, mapper.constructType(type), maxValueBytes);
    }
}
