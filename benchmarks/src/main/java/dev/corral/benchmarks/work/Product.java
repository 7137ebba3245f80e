package dev.corral.benchmarks.work;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/** A record with an unmodifiable list. */
public record Product(long id, String name, List<Variant> variants) implements Serializable {
    /** The number of variants that makes about 300 B of JSON. */
    public static final int SMALL = 4;

    /** The number of variants that makes about 1 MB of JSON. */
    public static final int LARGE = 15_500;

    private static final List<Variant> VARIANTS = IntStream.range(0, LARGE)
            .mapToObj(i -> new Variant("SKU-" + Integer.toHexString(i * 0x9E3779B1), "slate grey", 1999 + i, i % 90))
            .toList();

    /** About 65 B of JSON. */
    public record Variant(String sku, String colour, long cents, int stock) implements Serializable {}

    public static Product of(long id, int variants) {
        return new Product(id, "Tea", List.copyOf(VARIANTS.subList(0, variants)));
    }
}
