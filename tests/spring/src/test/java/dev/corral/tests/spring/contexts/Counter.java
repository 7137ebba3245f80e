package dev.corral.tests.spring.contexts;

import dev.corral.annotations.StampedeSafe;

class Counter {
    @StampedeSafe(name = "own", ttl = "1h")
    String own(int id) {
        return "own";
    }

    @StampedeSafe(name = "outer", ttl = "1h")
    String outer(int id) {
        return shared(id) + new Counter().own(id);
    }

    @StampedeSafe(name = "shared", ttl = "1h")
    static String shared(int id) {
        return "shared";
    }
}
