package dev.corral.tests.colliding;

import dev.corral.annotations.RateLimited;

/** A user named "7" would spend the permits of user 7. Outside the package that the other tests start with. */
final class Colliding {
    private Colliding() {}

    static final class ById {
        @RateLimited(name = "lookup", key = "{id}", limit = 10, per = "1m")
        void find(long id) {}
    }

    static final class ByName {
        @RateLimited(name = "lookup", key = "{name}", limit = 10, per = "1m")
        void find(String name) {}
    }
}
