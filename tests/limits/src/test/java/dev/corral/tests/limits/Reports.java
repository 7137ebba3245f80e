package dev.corral.tests.limits;

import dev.corral.annotations.RateLimited;

/** Shares a limit with {@link Api}, spelling its period another way. */
class Reports {
    @RateLimited(name = "sliding", key = "{owner}", limit = 10, per = "PT60M", maxWait = "1s")
    void render(String owner) {}
}
