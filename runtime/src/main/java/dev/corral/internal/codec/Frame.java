package dev.corral.internal.codec;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;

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

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Json(byte[] bytes, int offset, int length) {}

    private final int maxJsonBytes;
    private final List<byte[]> chunks = new ArrayList<>();
    private int jsonBytes;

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
        if (length > maxJsonBytes - jsonBytes) {
            throw new Refusal(
                    "the value passes the limit of " + maxJsonBytes + " bytes here",
                    "return less, or raise corral.max-value-size");
        }
        chunks.add(Arrays.copyOfRange(json, offset, offset + length));
        jsonBytes += length;
    }

    byte[] seal() {
        ByteBuffer plain = ByteBuffer.allocate(1 + jsonBytes + CHECKSUM_BYTES).put(PLAIN);
        for (byte[] chunk : chunks) {
            plain.put(chunk);
        }
        ByteBuffer block = jsonBytes < MIN_BYTES_TO_COMPRESS ? null : Lz4.compressIfItPays(plain.array(), 1, jsonBytes);
        ByteBuffer frame = block == null
                ? plain
                : ByteBuffer.allocate(COMPRESSED_HEADER_BYTES + block.remaining() + CHECKSUM_BYTES)
                        .put(COMPRESSED)
                        .putInt(jsonBytes)
                        .put(block);
        return frame.putInt(checksum(frame.array(), 0, frame.position())).array();
    }

    static Json open(byte[] frame, int offset, int length, int maxJsonBytes) throws CorruptValueException {
        int checked = length - CHECKSUM_BYTES;
        if (checked < 2 || ByteBuffer.wrap(frame).getInt(offset + checked) != checksum(frame, offset, checked)) {
            throw new CorruptValueException("the entry is truncated or fails its checksum");
        }
        if (frame[offset] == PLAIN) {
            return new Json(frame, offset + 1, checked - 1);
        }
        if (frame[offset] != COMPRESSED || checked <= COMPRESSED_HEADER_BYTES) {
            throw new CorruptValueException("the entry has an unknown format");
        }
        int jsonBytes = jsonLength(frame, offset, length);
        if (jsonBytes <= 0 || jsonBytes > maxJsonBytes) {
            throw new CorruptValueException("the entry's length is false, or past corral.max-value-size");
        }
        int blockBytes = checked - COMPRESSED_HEADER_BYTES;
        return new Json(Lz4.decompress(frame, offset + COMPRESSED_HEADER_BYTES, blockBytes, jsonBytes), 0, jsonBytes);
    }

    static int jsonLength(byte[] frame, int offset, int length) {
        return frame[offset] == COMPRESSED ? ByteBuffer.wrap(frame).getInt(offset + 1) : length - 1 - CHECKSUM_BYTES;
    }

    private static int checksum(byte[] content, int offset, int length) {
        CRC32C crc = new CRC32C();
        crc.update(content, offset, length);
        return (int) crc.getValue();
    }
}
