package dev.corral.tests.spring.settings;

import dev.corral.annotations.StampedeSafe;

class Clock {
    private int ticks;

    @StampedeSafe(name = "wall.time", ttl = "1h", jitter = 0)
    int tick() {
        return ++ticks;
    }
}
