package dev.corral.internal.weave;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.annotations.Algorithm;
import dev.corral.annotations.RateLimited;
import org.junit.jupiter.api.Test;

class SourceTextTest {
    interface Uploads {
        @RateLimited(
                name = "bytes",
                key = "a\\\"b",
                limit = 5_000_000_000L,
                burst = 10,
                per = "1h",
                algorithm = Algorithm.TOKEN_BUCKET)
        void upload();
    }

    @Test
    void anAnnotationIsSpelledSoThatItCanBePastedIntoSource() throws NoSuchMethodException {
        RateLimited limit = Uploads.class.getMethod("upload").getAnnotation(RateLimited.class);

        assertThat(SourceText.of(limit))
                .isEqualTo("@RateLimited(algorithm = Algorithm.TOKEN_BUCKET, burst = 10, key = \"a\\\\\\\"b\","
                        + " limit = 5000000000L, name = \"bytes\", per = \"1h\")");
    }
}
