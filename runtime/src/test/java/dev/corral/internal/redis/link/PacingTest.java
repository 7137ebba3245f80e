package dev.corral.internal.redis.link;

import static dev.corral.internal.redis.link.Pacing.HOLD_NANOS;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PacingTest {
    private final Pacing pacing = new Pacing();
    private long now;

    @Test
    void aLoneCallerIsNeverHeld() {
        roundTrip(HOLD_NANOS / 5);

        assertThat(pacing.flushed(1, now)).isFalse();
        assertThat(pacing.queued(1, now)).isTrue();
        assertThat(pacing.expectsMore(2)).isFalse();
    }

    @Test
    void requestsForANearRedisWaitUntilTheyAreAsManyAsAreInFlight() {
        roundTrip(HOLD_NANOS / 5);

        assertThat(pacing.flushed(16, now)).isTrue();
        assertThat(pacing.queued(15, now)).isFalse();
        assertThat(pacing.queued(1, now)).isTrue();
    }

    @Test
    void aLateRequestEndsTheHold() {
        roundTrip(HOLD_NANOS / 5);
        pacing.flushed(16, now);

        assertThat(pacing.queued(1, now + HOLD_NANOS - 1)).isFalse();
        assertThat(pacing.queued(1, now + HOLD_NANOS)).isTrue();
    }

    @Test
    void requestsForADistantRedisWaitOnlyWhenTheyComeThick() {
        roundTrip(4 * HOLD_NANOS);

        assertThat(pacing.flushed(Pacing.THICK, now)).isFalse();
        assertThat(pacing.queued(1, now)).isTrue();
        assertThat(pacing.flushed(Pacing.THICK + 1, now)).isTrue();
        assertThat(pacing.queued(1, now)).isFalse();
    }

    private void roundTrip(long nanos) {
        pacing.flushed(1, now);
        now += nanos;
        pacing.answered(now);
    }
}
