package dev.corral.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

class JsonWriterTest {
    private static final JsonFactory JACKSON = JsonFactory.builder()
            .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build();

    private static String written(int expectedBytes, int maxBytes, Consumer<JsonWriter> value) {
        JsonWriter writer = new JsonWriter(expectedBytes, maxBytes);
        value.accept(writer);
        Frame.Json json = writer.finish();
        return new String(json.bytes(), json.offset(), json.length(), StandardCharsets.ISO_8859_1);
    }

    @Test
    void everyCharacterIsWrittenAsJacksonWritesIt() {
        for (int c = 0; c <= Character.MAX_VALUE; c++) {
            for (String text : List.of(String.valueOf((char) c), "more than sixteen " + (char) c + " characters")) {
                ByteArrayOutputStream expected = new ByteArrayOutputStream();
                try (JsonGenerator generator = JACKSON.createGenerator(ObjectWriteContext.empty(), expected)) {
                    generator.writeString(text);
                }

                assertThat(written(0, 100, json -> json.writeString(text)))
                        .isEqualTo(expected.toString(StandardCharsets.ISO_8859_1));
            }
        }
    }

    @Test
    void theLimitIsExactWhereverTheBufferEnds() {
        Consumer<JsonWriter> value = json -> {
            json.writeStartArray().writeNumber(Long.MIN_VALUE).writeString("a\n\0,");
            json.writeArray(new long[0]);
            json.writeNumber(Double.NaN);
            json.writeBinary(new byte[] {1});
            json.writeNull();
            json.writeNumber(7).writeEndArray();
        };
        String expected = "[-9223372036854775808,\"a\\n\\u0000,\",[],\"NaN\",\"AQ==\",null,7]";

        for (int start = 0; start <= expected.length(); start++) {
            int size = start;
            assertThat(written(size, expected.length(), value)).isEqualTo(expected);
            if (size < expected.length()) {
                assertThatThrownBy(() -> written(0, size, value)).isInstanceOf(Refusal.class);
            }
        }
    }
}
