package dev.corral.internal.redis;

import dev.corral.internal.cache.Entry;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Reads the entries and epochs that {@code cache/entry.lua} and {@code cache/epochs.lua} lay out. */
final class EntryFormat {
    static final long ID_MASK = (1L << 48) - 1;

    private static final byte FORMAT = (byte) 193;
    private static final int VALUE_COUNT_AT = 20;
    private static final int HEADER_BYTES = 22;
    private static final int VALUE_BYTES = 38;
    private static final int EPOCH_BYTES = 19;

    private EntryFormat() {}

    /** The value in an entry that was read together with its epochs. */
    static @Nullable Entry read(byte[] @Nullable [] entryAndEpochs, long shape, long nowMicros) {
        long stamp = 0;
        for (int i = 1; i < entryAndEpochs.length; i++) {
            byte[] epoch = entryAndEpochs[i];
            if (epoch == null || epoch.length != EPOCH_BYTES) {
                return null;
            }
            stamp += sixBytes(ByteBuffer.wrap(epoch), 0);
        }
        return read(entryAndEpochs[0], shape, stamp & ID_MASK, nowMicros);
    }

    /** The value of this shape and stamp, unless it has run out. Anything unreadable has none. */
    static @Nullable Entry read(byte @Nullable [] raw, long shape, long stamp, long nowMicros) {
        if (raw == null || raw.length < HEADER_BYTES || raw[0] != FORMAT) {
            return null;
        }
        ByteBuffer bytes = ByteBuffer.wrap(raw);
        int at = HEADER_BYTES;
        for (int left = raw[VALUE_COUNT_AT] & 0xff; left > 0 && raw.length - at >= VALUE_BYTES; left--) {
            int length = bytes.getInt(at + 34);
            if (length < 0 || length > raw.length - at - VALUE_BYTES) {
                return null;
            }
            if (sixBytes(bytes, at) == shape) {
                long freshUntil = sixBytes(bytes, at + 12);
                boolean alive = sixBytes(bytes, at + 6) == stamp && sixBytes(bytes, at + 18) * 1000 > nowMicros;
                return alive
                        ? new Entry(
                                raw,
                                at + VALUE_BYTES,
                                length,
                                freshUntil,
                                freshUntil * 1000 - nowMicros,
                                Integer.toUnsignedLong(bytes.getInt(at + 30)),
                                sixBytes(bytes, at + 24) * 1000 <= nowMicros)
                        : null;
            }
            at += VALUE_BYTES + length;
        }
        return null;
    }

    private static long sixBytes(ByteBuffer bytes, int at) {
        return bytes.getLong(at) >>> 16;
    }
}
