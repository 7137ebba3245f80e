package dev.corral.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredBytesTest {
    @SuppressWarnings("ArrayRecordComponent")
    record Item(long id, String name, List<Object> extras, int[] sizes) {}

    private final ValueCodec items = Trips.CODECS.forType(Item.class);

    private byte[] item(int nameLength) throws Exception {
        return items.encode(new Item(7, "n".repeat(nameLength), List.of(1, 2L), new int[] {3}));
    }

    private static byte[] withChecksum(byte[] content) {
        CRC32C crc = new CRC32C();
        crc.update(content);
        return ByteBuffer.allocate(content.length + 4)
                .put(content)
                .putInt((int) crc.getValue())
                .array();
    }

    private void assertCorrupt(byte[] bytes) {
        assertThatThrownBy(() -> items.decode(bytes, 0, bytes.length))
                .isInstanceOf(CorruptValueException.class)
                .hasNoCause()
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void theStoredFormIsPinned() throws Exception {
        assertThat(item(1)).isEqualTo(withChecksum("J[7,\"n\",[6,1,[5,2]],[1,3]]".getBytes(StandardCharsets.UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20_000})
    void anEntryIsReadFromTheMiddleOfAnArray(int nameLength) throws Exception {
        byte[] entry = item(nameLength);
        byte[] padded = new byte[entry.length + 10];
        System.arraycopy(entry, 0, padded, 3, entry.length);

        assertThat(((Item) items.decode(padded, 3, entry.length)).name()).hasSize(nameLength);
        assertThat(Trips.CODECS.json(padded, 3, entry.length))
                .startsWith("[7,\"n")
                .endsWith("[1,3]]");
        assertThat(items.jsonLength(padded, 3, entry.length)).isEqualTo(24 + nameLength);
    }

    @Test
    void onlyLargeValuesThatShrinkAreCompressed() throws Exception {
        byte[] noise = new byte[100_000];
        new Random(1).nextBytes(noise);

        assertThat(item(100_000)).hasSizeLessThan(1_000);
        assertThat(item(1_000)).startsWith('J');
        assertThat(Trips.CODECS.forType(byte[].class).encode(noise)).startsWith('J');
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20_000})
    void everyTruncationAndEveryFlippedBitIsCorrupt(int nameLength) throws Exception {
        byte[] entry = item(nameLength);
        for (int i = 0; i < entry.length; i++) {
            assertCorrupt(Arrays.copyOf(entry, i));
            for (int bit = 0; bit < 8; bit++) {
                byte[] flipped = entry.clone();
                flipped[i] = (byte) (flipped[i] ^ (1 << bit));
                assertCorrupt(flipped);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 100, 30_000, Integer.MAX_VALUE})
    void aFalseLengthIsCorruptEvenUnderATrueChecksum(int length) throws Exception {
        byte[] entry = item(20_000);
        ByteBuffer.wrap(entry).putInt(1, length);

        assertCorrupt(withChecksum(Arrays.copyOf(entry, entry.length - 4)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "X[7,null,null,null]",
                "Jnull",
                "Jhunter2",
                "J[7,null,null]",
                "J[7,null,null,null,null]",
                "J[7,null,null,null] 1",
                "J[null,null,null,null]",
                "J[\"hunter2\",null,null,null]",
                "J[7,8,null,null]",
                "J[7,null,[4,1",
                "J[7,null,[999],null]",
                "J[7,null,[32],null]",
                "J[7,null,[4,[\"java.io.File\",\"a\"]],null]",
                "J[7,null,null,[2000000000,1]]"
            })
    void jsonOfAnotherTypeIsCorruptEvenUnderATrueChecksum(String content) {
        assertCorrupt(withChecksum(content.getBytes(StandardCharsets.UTF_8)));
    }
}
