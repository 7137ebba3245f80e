package dev.corral.internal.support;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Warns of one kind of fault at most twice a minute, however often it happens. */
public final class QuietLog {
    private static final long PAUSE_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final Logger log;
    private final AtomicLong nextNanos = new AtomicLong(System.nanoTime());
    private final AtomicLong skipped = new AtomicLong();

    public QuietLog(Class<?> source) {
        this.log = LoggerFactory.getLogger(source);
    }

    /** Takes SLF4J's format and arguments. */
    public void warn(String format, Object... arguments) {
        long now = System.nanoTime();
        long next = nextNanos.get();
        if (now - next < 0 || !nextNanos.compareAndSet(next, now + PAUSE_NANOS)) {
            skipped.incrementAndGet();
            return;
        }
        long more = skipped.getAndSet(0);
        log.warn(more == 0 ? format : format + " (" + more + " more since the last report)", arguments);
    }
}
