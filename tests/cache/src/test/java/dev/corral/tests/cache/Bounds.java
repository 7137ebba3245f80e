package dev.corral.tests.cache;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Per row, the versions that a read may return. All JVMs map the same file, so no clocks are compared. */
final class Bounds {
    private static final VarHandle LONGS = MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private static final int BROKEN = 511;

    private final ByteBuffer shared;

    Bounds(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, READ, WRITE)) {
            shared = channel.map(FileChannel.MapMode.READ_WRITE, 0, 4096);
        }
    }

    /** The last version whose write has returned: no read that starts now may see less. */
    long finished(long row) {
        return get(2 * row);
    }

    void finish(long row, long version) {
        raise(2 * row, version);
    }

    /** The last version whose commit has begun: no read that has ended may have seen more. */
    long committing(long row) {
        return get(2 * row + 1);
    }

    void commit(long row, long version) {
        raise(2 * row + 1, version);
    }

    /** Whether any JVM has seen a violation, so that all can stop. */
    boolean broken() {
        return get(BROKEN) > 1;
    }

    void markBroken() {
        raise(BROKEN, 2);
    }

    private long get(long cell) {
        return Math.max(1, (long) LONGS.getVolatile(shared, (int) cell * Long.BYTES));
    }

    private void raise(long cell, long version) {
        int at = (int) cell * Long.BYTES;
        long seen;
        do {
            seen = (long) LONGS.getVolatile(shared, at);
        } while (seen < version && !LONGS.compareAndSet(shared, at, seen, version));
    }
}
