package dev.corral.testkit;

import java.io.InputStream;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Reads a stream as its bytes come and notes when, so that delaying some does not add to the delay of the next. */
final class Arrivals implements AutoCloseable {
    private static final byte[] END = {};

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Chunk(byte[] bytes, long arrivedNanos) {}

    private final BlockingQueue<Chunk> chunks = new ArrayBlockingQueue<>(256);
    private final Thread reader;

    Arrivals(InputStream in) {
        reader = Daemon.start("relay-arrivals", () -> {
            try {
                byte[] buffer = new byte[64 * 1024];
                for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                    add(Arrays.copyOf(buffer, length));
                }
            } finally {
                add(END);
            }
        });
    }

    /** The next bytes, once they are as old as the delay; none at the end of the stream. */
    byte[] next(Supplier<Duration> delay) {
        try {
            Chunk chunk = chunks.take();
            long dueNanos = chunk.arrivedNanos() + delay.get().toNanos();
            while (System.nanoTime() - dueNanos < 0) {
                LockSupport.parkNanos(dueNanos - System.nanoTime());
            }
            return chunk.bytes();
        } catch (InterruptedException e) {
            throw Await.interrupted(e);
        }
    }

    @Override
    public void close() {
        reader.interrupt();
    }

    private void add(byte[] bytes) throws InterruptedIOException {
        try {
            chunks.put(new Chunk(bytes, System.nanoTime()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}
