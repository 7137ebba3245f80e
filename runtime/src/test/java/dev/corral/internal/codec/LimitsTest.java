package dev.corral.internal.codec;

import static dev.corral.internal.codec.Trips.refusal;
import static dev.corral.internal.codec.Trips.trip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.internal.codec.Trips.Of;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LimitsTest {
    static final class Link {
        Link next;
        String payload;
    }

    private static Link chain(int length) {
        Link head = null;
        for (int i = 0; i < length; i++) {
            Link link = new Link();
            link.next = head;
            head = link;
        }
        return head;
    }

    @Test
    void theDeepestValueThatIsStoredAlsoComesBack() throws Exception {
        int length = 0;
        for (Link link = trip(chain(1_000)); link != null; link = link.next) {
            length++;
        }

        assertThat(length).isEqualTo(1_000);
        assertThat(refusal(chain(1_001))).contains("nested too deeply");
    }

    @Test
    void aFarDeeperValueGetsAShortMessage() {
        assertThat(refusal(chain(1_000_000)))
                .startsWith("Link.next.next")
                .contains("nested too deeply")
                .hasSizeLessThan(250);
    }

    @Test
    void aCycleIsNamedWhereItCloses() {
        Link ring = chain(2);
        ring.next.next = ring;
        List<Object> self = new ArrayList<>();
        self.add(self);

        assertThat(refusal(ring)).startsWith("Link.next.next: it is part of a cycle");
        assertThat(refusal(new Of<List<Object>>() {}, self)).startsWith("List<Object>[0]: it is part of a cycle");
    }

    @Test
    void aValueThatSharesItsPartsWithoutEndStopsAtTheSizeLimit() {
        List<Object> doubled = List.of();
        for (int i = 0; i < 100; i++) {
            doubled = List.of(doubled, doubled);
        }

        assertThat(refusal(new Of<List<Object>>() {}, doubled)).contains("corral.max-value-size");
    }

    @Test
    void theSizeLimitIsExact() throws Exception {
        ValueCodec codec = new Codecs(100).forType(String.class);

        assertThat(codec.encode("x".repeat(98))).isNotEmpty();
        assertThatThrownBy(() -> codec.encode("x".repeat(99)))
                .isInstanceOf(UnstorableValueException.class)
                .hasMessageContaining("100 bytes");
    }

    @Test
    void longStringsAndNumbersPassTheParsersUsualLimits() throws Exception {
        String text = "x".repeat(21_000_000);
        ValueCodec codec = new Codecs(256 << 20).forType(String.class);
        byte[] bytes = codec.encode(text);
        BigDecimal number = new BigDecimal(new BigInteger(100_000, new Random(1)), 5_000);

        assertThat(text.equals(codec.decode(bytes, 0, bytes.length))).isTrue();
        assertThat(trip(number)).isEqualTo(number);
        assertThat(trip(number.unscaledValue())).isEqualTo(number.unscaledValue());
    }
}
