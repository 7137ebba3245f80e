package dev.corral.benchmarks.harness;

import org.jspecify.annotations.Nullable;

/** The operation under measurement. */
@FunctionalInterface
public interface Call {
    /**
     * Makes one call.
     *
     * @param thread the caller's number, from 0
     * @param n counts this thread's calls; no two calls in one JVM get the same number
     * @return the result, so that the compiler cannot drop the work
     */
    @Nullable
    Object run(int thread, long n) throws Exception;

    static Call of(Runnable work) {
        return (thread, n) -> {
            work.run();
            return null;
        };
    }
}
