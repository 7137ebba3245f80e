package dev.corral.internal.support;

import java.util.function.DoubleSupplier;
import java.util.function.LongConsumer;

/** Makes meters, once per declaration. Names start with {@code corral.}; tags alternate between key and value. */
public interface Metrics {
    /** Measures nothing. */
    Metrics NONE = new Metrics() {};

    default Runnable counter(String name, String... tags) {
        return () -> {};
    }

    /** Takes nanoseconds. */
    default LongConsumer timer(String name, String... tags) {
        return nanos -> {};
    }

    /** Takes bytes. */
    default LongConsumer sizes(String name, String... tags) {
        return bytes -> {};
    }

    default void gauge(String name, DoubleSupplier value, String... tags) {}
}
