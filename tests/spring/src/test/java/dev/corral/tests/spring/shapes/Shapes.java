package dev.corral.tests.spring.shapes;

import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** Every shape of method, each limited to two calls: a doubled advice admits one, and a missing one admits all. */
class Shapes {
    private Shapes() {}

    static class Plain {
        final AtomicInteger loads = new AtomicInteger();

        @RateLimited(name = "public", limit = 2, per = "1h")
        public int open() {
            return 1;
        }

        @RateLimited(name = "private", limit = 2, per = "1h")
        private int hidden() {
            return 1;
        }

        @RateLimited(name = "static", limit = 2, per = "1h")
        static int shared() {
            return 1;
        }

        @RateLimited(name = "final", limit = 2, per = "1h")
        final int sealed(String... more) {
            return more.length;
        }

        @RateLimited(name = "repeated-short", limit = 2, per = "1h")
        @RateLimited(name = "repeated-long", limit = 9, per = "1d")
        int repeated() {
            return 1;
        }

        int viaThis() {
            return this.hidden();
        }

        IntSupplier viaLambda() {
            return () -> hidden() + 1;
        }

        IntSupplier viaReference() {
            return this::hidden;
        }

        @StampedeSafe(name = "fibonacci", ttl = "1h")
        long fibonacci(int n) {
            loads.incrementAndGet();
            return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
        }
    }

    interface WithDefault {
        @RateLimited(name = "default", limit = 2, per = "1h")
        default int greet() {
            return 1;
        }
    }

    static class Bridged implements Supplier<String> {
        @Override
        @RateLimited(name = "bridge", limit = 2, per = "1h")
        public String get() {
            return "bridged";
        }
    }

    static class Base {
        @RateLimited(name = "base", limit = 2, per = "1h")
        int work() {
            return 1;
        }
    }

    static class Delegating extends Base {
        @Override
        int work() {
            return super.work() + 1;
        }
    }

    static class Annotated extends Base {
        @Override
        @RateLimited(name = "override", limit = 3, per = "1h")
        int work() {
            return super.work() + 1;
        }
    }
}
