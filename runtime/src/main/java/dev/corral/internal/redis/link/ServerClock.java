package dev.corral.internal.redis.link;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A lower bound on one server's clock at any moment of this JVM's past.
 *
 * <p>A reply that carries the time T proves that the server had reached T when the reply arrived. From there the bound
 * advances slightly slower than this JVM's clock, to allow for drift. Only a sample that raises the bound is kept, and
 * it applies only from its own arrival on, so a clock that steps forward does not change the past. A sample below the
 * bound shows that the clock stepped back, which voids all that came before.
 */
final class ServerClock {
    // NTP slews a clock by at most 500 parts per million, and the two clocks may go opposite ways.
    private static final long DRIFT_DIVISOR = 1_000;
    private static final int MOST_SAMPLES = 2_048;

    private record Sample(long micros, long arrivedNanos) {
        long boundAt(long nanoTime) {
            long elapsed = nanoTime - arrivedNanos;
            return micros + Math.floorDiv(elapsed - Math.abs(elapsed) / DRIFT_DIVISOR, 1_000);
        }
    }

    private final List<Sample> samples = new ArrayList<>();
    // Every cache hit asks for the present, which needs no lock.
    private volatile @Nullable Sample latest;

    /** The server read this time between the two moments. */
    synchronized void observe(long micros, long sentNanos, long arrivedNanos) {
        Sample last = latest;
        if (last != null) {
            if (micros < last.boundAt(sentNanos)) {
                samples.clear();
            } else if (micros <= last.boundAt(arrivedNanos)) {
                return;
            }
        }
        if (samples.size() == MOST_SAMPLES) {
            // Thinning the older half leaves its bounds true, and only a little lower.
            for (int i = MOST_SAMPLES / 2 - 1; i > 0; i -= 2) {
                samples.remove(i);
            }
        }
        Sample sample = new Sample(micros, arrivedNanos);
        samples.add(sample);
        latest = sample;
    }

    /** Zero before the first sample. */
    long microsAt(long nanoTime) {
        Sample last = latest;
        return last != null && nanoTime - last.arrivedNanos() >= 0 ? last.boundAt(nanoTime) : inThePast(nanoTime);
    }

    private synchronized long inThePast(long nanoTime) {
        for (int i = samples.size() - 1; i >= 0; i--) {
            Sample sample = samples.get(i);
            if (nanoTime - sample.arrivedNanos() >= 0) {
                return sample.boundAt(nanoTime);
            }
        }
        return samples.isEmpty() ? 0 : Math.max(0, samples.get(0).boundAt(nanoTime));
    }
}
