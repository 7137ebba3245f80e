package dev.corral.internal.redis.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerClockTest {
    private static final long SECOND = 1_000_000_000;
    private static final long EPOCH_MICROS = 1_800_000_000_000_000L;

    private final ServerClock clock = new ServerClock();

    @ParameterizedTest
    @ValueSource(doubles = {0.9991, 1, 1.0009})
    void staysBetweenTheLastReplyAndTheTruthOnADriftingClock(double rate) {
        Random random = new Random(7);
        long now = 0;
        for (int i = 0; i < 20_000; i++) {
            long sent = now + random.nextInt(5_000_000);
            long ran = sent + random.nextInt(300_000);
            now = ran + random.nextInt(300_000);
            clock.observe(truth(ran, rate), sent, now);

            long past = random.nextLong(now);
            assertThat(clock.microsAt(now)).isBetween(truth(ran, rate), truth(now, rate));
            assertThat(clock.microsAt(past)).isBetween(truth(past, rate) - 20_000, truth(past, rate));
        }
    }

    @Test
    void aStepForwardDoesNotChangeThePast() {
        clock.observe(EPOCH_MICROS, 0, 0);
        clock.observe(EPOCH_MICROS + 3_600_000_000L, 2 * SECOND, 2 * SECOND);

        assertThat(clock.microsAt(SECOND)).isEqualTo(EPOCH_MICROS + 999_000);
        assertThat(clock.microsAt(2 * SECOND)).isEqualTo(EPOCH_MICROS + 3_600_000_000L);
    }

    @Test
    void aStepBackLowersThePastToo() {
        clock.observe(EPOCH_MICROS, 0, 0);
        clock.observe(EPOCH_MICROS - 60_000_000, 2 * SECOND, 2 * SECOND);

        assertThat(clock.microsAt(SECOND)).isEqualTo(EPOCH_MICROS - 61_001_000);
    }

    private static long truth(long nanoTime, double rate) {
        return EPOCH_MICROS + (long) (nanoTime * rate / 1_000);
    }
}
