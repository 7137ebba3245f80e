package dev.corral.tests.clashing;

import dev.corral.annotations.RateLimited;

/** Two classes that disagree on a limit. They stand outside the package that the other tests start with. */
final class Clashing {
    private Clashing() {}

    static final class Web {
        @RateLimited(name = "export", limit = 10, per = "1m")
        void export() {}
    }

    static final class Batch {
        @RateLimited(name = "export", limit = 20, per = "60s")
        void export() {}
    }
}
