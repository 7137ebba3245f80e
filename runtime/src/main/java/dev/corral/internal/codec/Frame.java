package dev.corral.internal.codec;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;

/**
 * The bytes around the JSON: {@code 'J' json checksum}, or {@code 'Z' length lz4-block checksum}. The checksum is a
 * CRC-32C of all before it, since a changed digit would still be JSON. An instance collects one value's JSON.
 */
final class Frame extends OutputStream {
    private static final byte PLAIN = 'J';
    private static final byte COMPRESSED = 'Z';
    private static final int CHECKSUM_BYTES = Integer.BYTES;
    private static final int COMPRESSED_HEADER_BYTES = 1 + Integer.BYTES;
    private static final int MIN_BYTES_TO_COMPRESS = 8 * 1024;

    /** Plain Java: the native library would be unpacked to disk, and draws a warning from JDK 24 on. */
    private static final LZ4Factory LZ4 = LZ4Factory.safeInstance();

    private final int maxJsonBytes;
    private byte[] bytes = {PLAIN};
    private int size = 1;

    Frame(int maxJsonBytes) {
        this.maxJsonBytes = maxJsonBytes;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    /** Stops at the limit, so a value that shares its parts a billion times over ends as quickly as any large one. */
    @Override
    public void write(byte[] json, int offset, int length) {
        if (length > maxJsonBytes - (size - 1)) {
            throw new Refusal(
                    "the value passes the limit of " + maxJsonBytes + " bytes here",
                    "return less, or raise corral.max-value-size");
        }
        int needed = size + length + CHECKSUM_BYTES;
        if (needed > bytes.length) {
            // A small value arrives in one write, and so gets its final array at once.
            bytes = Arrays.copyOf(bytes, Math.max(needed, (int) Math.min(2L * bytes.length, maxJsonBytes)));
        }
        System.arraycopy(json, offset, bytes, size, length);
        size += length;
    }

    byte[] seal() {
        int jsonBytes = size - 1;
        if (jsonBytes >= MIN_BYTES_TO_COMPRESS) {
            LZ4Compressor compressor = LZ4.fastCompressor();
            byte[] packed = new byte[COMPRESSED_HEADER_BYTES + compressor.maxCompressedLength(jsonBytes)];
            int packedBytes = compressor.compress(bytes, 1, jsonBytes, packed, COMPRESSED_HEADER_BYTES);
            if (packedBytes <= jsonBytes - jsonBytes / 8) {
                ByteBuffer.wrap(packed).put(COMPRESSED).putInt(jsonBytes);
                return withChecksum(packed, COMPRESSED_HEADER_BYTES + packedBytes);
            }
        }
        return withChecksum(bytes, size);
    }

    /** The JSON within a frame, between the buffer's position and limit. */
    static ByteBuffer open(byte[] frame, int offset, int length, int maxJsonBytes) throws CorruptValueException {
        int checked = length - CHECKSUM_BYTES;
        ByteBuffer view = ByteBuffer.wrap(frame);
        if (checked < 2 || view.getInt(offset + checked) != checksum(frame, offset, checked)) {
            throw new CorruptValueException("the entry is truncated or fails its checksum");
        }
        if (frame[offset] == PLAIN) {
            return view.limit(offset + checked).position(offset + 1);
        }
        if (frame[offset] != COMPRESSED || checked <= COMPRESSED_HEADER_BYTES) {
            throw new CorruptValueException("the entry has an unknown format");
        }
        int jsonBytes = view.getInt(offset + 1);
        if (jsonBytes <= 0 || jsonBytes > maxJsonBytes) {
            throw new CorruptValueException("the entry's length is false, or past corral.max-value-size");
        }
        return decompress(frame, offset + COMPRESSED_HEADER_BYTES, checked - COMPRESSED_HEADER_BYTES, jsonBytes);
    }

    private static ByteBuffer decompress(byte[] block, int offset, int length, int jsonBytes)
            throws CorruptValueException {
        byte[] json = new byte[jsonBytes];
        try {
            if (LZ4.safeDecompressor().decompress(block, offset, length, json, 0) != jsonBytes) {
                throw new CorruptValueException("the entry is shorter than its length says");
            }
        } catch (LZ4Exception | IndexOutOfBoundsException e) {
            throw new CorruptValueException("the entry does not decompress to its length");
        }
        return ByteBuffer.wrap(json);
    }

    private static byte[] withChecksum(byte[] content, int length) {
        int total = length + CHECKSUM_BYTES;
        byte[] frame = content.length == total ? content : Arrays.copyOf(content, total);
        ByteBuffer.wrap(frame).putInt(length, checksum(frame, 0, length));
        return frame;
    }

    private static int checksum(byte[] content, int offset, int length) {
        CRC32C crc = new CRC32C();
        crc.update(content, offset, length);
        return (int) crc.getValue();
    }
}
