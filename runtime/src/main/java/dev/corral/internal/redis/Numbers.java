package dev.corral.internal.redis;

import java.nio.ByteBuffer;

/** Numbers travel packed: Lua unpacks one argument much faster than it parses many. */
final class Numbers {
    private Numbers() {}

    /** As 64-bit integers, which {@code struct.unpack} reads with {@code >i8}. */
    @SuppressWarnings("ByteBufferBackingArray") // It is allocated here.
    static byte[] pack(long... numbers) {
        ByteBuffer packed = ByteBuffer.allocate(Long.BYTES * numbers.length);
        for (long number : numbers) {
            packed.putLong(number);
        }
        return packed.array();
    }
}
