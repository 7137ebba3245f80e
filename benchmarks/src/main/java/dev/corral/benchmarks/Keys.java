package dev.corral.benchmarks;

import dev.corral.benchmarks.harness.Call;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;

/** The ways in which a row picks its keys. */
final class Keys {
    static final String SHOP = "berlin";

    private Keys() {}

    /** Goes round a thousand keys, as {@link #warm(int, LongFunction)}. */
    static Call warm(LongFunction<Object> call) {
        return warm(1000, call);
    }

    /** Goes round some keys, each of which is called once now. */
    static Call warm(int keys, LongFunction<Object> call) {
        for (int id = 0; id < keys; id++) {
            var unused = call.apply(id);
        }
        return among(keys, call);
    }

    static Call among(int keys, LongFunction<Object> call) {
        return (thread, n) -> call.apply(n % keys);
    }

    /** For work on a key that has no result. */
    static LongFunction<Object> done(LongConsumer work) {
        return id -> {
            work.accept(id);
            return true;
        };
    }

    /** Never repeats a key. */
    static Call fresh(LongFunction<Object> call) {
        return (thread, n) -> call.apply(n);
    }

    /** Gives each thread 64 keys of its own. */
    static Call perThread(LongFunction<Object> call) {
        return (thread, n) -> call.apply(thread * 64L + n % 64);
    }
}
