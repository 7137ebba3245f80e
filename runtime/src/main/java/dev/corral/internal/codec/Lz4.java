package dev.corral.internal.codec;

import java.nio.ByteBuffer;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import org.jspecify.annotations.Nullable;

/**
 * Compression, where it at least halves the bytes. LZ4 is slowest on the data that it shrinks least, and there it
 * costs more than writing the JSON did. An app with only small values never loads this class, nor LZ4's native code.
 */
final class Lz4 {
    private static final LZ4Factory FACTORY = LZ4Factory.fastestInstance();
    private static final int SAMPLE_BYTES = 16 * 1024;

    private Lz4() {}

    static @Nullable ByteBuffer compressIfItPays(byte[] bytes, int offset, int length) {
        boolean promising = length <= 2 * SAMPLE_BYTES || halve(bytes, offset + length / 2, SAMPLE_BYTES) != null;
        return promising ? halve(bytes, offset, length) : null;
    }

    private static @Nullable ByteBuffer halve(byte[] bytes, int offset, int length) {
        byte[] block = new byte[length / 2];
        try {
            return ByteBuffer.wrap(block, 0, FACTORY.fastCompressor().compress(bytes, offset, length, block, 0));
        } catch (LZ4Exception doesNotFit) {
            return null;
        }
    }

    static byte[] decompress(byte[] block, int offset, int length, int originalLength) throws CorruptValueException {
        byte[] original = new byte[originalLength];
        try {
            if (FACTORY.safeDecompressor().decompress(block, offset, length, original, 0) != originalLength) {
                throw new CorruptValueException("the entry is shorter than its length says");
            }
        } catch (LZ4Exception | IndexOutOfBoundsException e) {
            throw new CorruptValueException("the entry does not decompress to its length");
        }
        return original;
    }
}
