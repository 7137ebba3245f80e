package dev.corral.benchmarks.work;

/** Methods cached in this JVM, under a key made of their parameters. */
public interface LocalProducts {
    Price price(String shop, long id);

    Product product(String shop, long id);

    ProductBean bean(String shop, long id);
}
