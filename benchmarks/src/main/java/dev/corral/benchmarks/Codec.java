package dev.corral.benchmarks;

import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Contender;
import dev.corral.benchmarks.work.Product;
import dev.corral.internal.codec.Codecs;
import dev.corral.internal.codec.UnstorableValueException;
import dev.corral.internal.codec.ValueCodec;
import java.util.List;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** Corral's codec, with its checks and its compression, beside Jackson with a reader and writer made in advance. */
record Codec(ValueCodec corral, ObjectWriter writer, ObjectReader reader) {
    private static final String JACKSON = "Plain typed Jackson";

    static void run(Bench bench) {
        Codec codec = new Codec(
                new Codecs(8 << 20).forType(Product.class),
                JsonMapper.shared().writerFor(Product.class),
                JsonMapper.shared().readerFor(Product.class));
        codec.measure(bench, "300 B", Product.of(7, Product.SMALL));
        codec.measure(bench, "1 MB", Product.of(7, Product.LARGE));
    }

    private void measure(Bench bench, String size, Product value) {
        bench.compare(
                "Encoding " + size,
                1,
                () -> List.of(
                        new Contender("Corral", (thread, n) -> corral.encode(value)),
                        new Contender(JACKSON, (thread, n) -> writer.writeValueAsBytes(value), 1)));
        byte[] encoded = encode(value);
        byte[] json = writer.writeValueAsBytes(value);
        bench.compare(
                "Decoding %s (%d B of JSON, %d B stored)".formatted(size, json.length, encoded.length),
                1,
                () -> List.of(
                        new Contender("Corral", (thread, n) -> corral.decode(encoded, 0, encoded.length)),
                        new Contender(JACKSON, (thread, n) -> reader.readValue(json), 1)));
    }

    private byte[] encode(Product value) {
        try {
            return corral.encode(value);
        } catch (UnstorableValueException e) {
            throw new IllegalStateException(e);
        }
    }
}
