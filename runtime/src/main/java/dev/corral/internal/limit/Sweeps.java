package dev.corral.internal.limit;

import com.github.benmanes.caffeine.cache.Cache;
import dev.corral.internal.support.Background;
import java.time.Duration;

/** Frees expired entries when no call comes by to do it. */
final class Sweeps {
    private Sweeps() {}

    static void schedule(Cache<?, ?> cache, Background background) {
        background.every(Duration.ofSeconds(1), () -> {
            // One pass of Caffeine's frees only a thousand entries.
            long before;
            do {
                before = cache.estimatedSize();
                cache.cleanUp();
            } while (cache.estimatedSize() < before);
        });
    }
}
