package dev.corral.internal.codec;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/**
 * The bytes around the JSON: {@code 'J' json checksum}, or {@code 'Z' length lz4-block checksum}. The checksum is a
 * CRC-32C of all before it, since a changed digit would still be JSON.
 */
final class Frame {
    private static final byte PLAIN = 'J';
    private static final byte COMPRESSED = 'Z';
    private static final int CHECKSUM_BYTES = Integer.BYTES;
    private static final int COMPRESSED_HEADER_BYTES = 1 + Integer.BYTES;
    private static final int MIN_BYTES_TO_COMPRESS = 8 * 1024;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Json(byte[] bytes, int offset, int length) {}

    private Frame() {}

    static byte[] seal(Json json) {
        ByteBuffer block = json.length() < MIN_BYTES_TO_COMPRESS
                ? null
                : Lz4.compressIfItPays(json.bytes(), json.offset(), json.length());
        ByteBuffer frame = block == null
                ? ByteBuffer.allocate(1 + json.length() + CHECKSUM_BYTES)
                        .put(PLAIN)
                        .put(json.bytes(), json.offset(), json.length())
                : ByteBuffer.allocate(COMPRESSED_HEADER_BYTES + block.remaining() + CHECKSUM_BYTES)
                        .put(COMPRESSED)
                        .putInt(json.length())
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
