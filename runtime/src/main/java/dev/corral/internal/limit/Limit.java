package dev.corral.internal.limit;

import dev.corral.CorralException;
import dev.corral.RateLimitExceededException;
import dev.corral.annotations.Algorithm;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.WhenDown;
import dev.corral.internal.call.Services;
import dev.corral.internal.support.KeySpace;
import dev.corral.internal.support.Settings;
import dev.corral.keys.Key;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One {@code RateLimited} annotation, with the overrides from configuration. */
final class Limit {
    final String name;
    final long maxWaitNanos;
    final WhenDown whenDown;
    final String fallback;
    final LimitMeters meters;
    private final Rule rule;
    private final KeySpace.Family keys;
    private final String exceeded;

    Limit(RateLimited declared, Services services) {
        Settings settings = services.settings().of("limits", declared.name());
        this.name = declared.name();
        this.rule = rule(declared, settings);
        this.maxWaitNanos = settings.duration("max-wait", declared.maxWait()).toNanos();
        this.whenDown = settings.choice("when-down", declared.whenDown());
        this.fallback = declared.fallback();
        this.meters = LimitMeters.of(services.metrics(), name);
        this.keys = services.keys().family("limit", name, declared.global());
        this.exceeded = "The rate limit '" + name + "' of " + rule.limit() + " per "
                + settings.text("per", declared.per()) + " has no permit for this call.";
    }

    /** What a call of this thread's tenant asks for. */
    Demand demand(Key key, long cost) {
        return new Demand(keys.key(key.text()), rule, checked(cost));
    }

    /** The cost, if it can ever be admitted. */
    private long checked(long cost) {
        if (cost < 0) {
            throw new CorralException(
                    "The cost for the rate limit '" + name + "' is negative or null. Use zero or more.");
        }
        if (cost > rule.capacity()) {
            throw new CorralException("A cost of " + cost + " can never pass the rate limit '" + name
                    + "', which admits at most " + rule.capacity() + " at once. Split the call, or raise the "
                    + capacitySetting(rule.algorithm()) + ".");
        }
        return cost;
    }

    /** The wait is rounded up, since callers sleep whole milliseconds. */
    RateLimitExceededException refusal(long waitMicros, @Nullable Throwable outage) {
        String message = outage != null && whenDown == WhenDown.DENY
                ? "The rate limit '" + name + "' refuses every call while Redis is unavailable."
                : exceeded;
        return new RateLimitExceededException(message, Duration.ofMillis((waitMicros + 999) / 1000), outage);
    }

    /** The declared burst, or else this limit. */
    static long burst(RateLimited declared, long limit) {
        return declared.burst() == -1 ? limit : declared.burst();
    }

    private static Rule rule(RateLimited declared, Settings settings) {
        Algorithm algorithm = declared.algorithm();
        long limit = settings.number("limit", declared.limit(), 1, Long.MAX_VALUE);
        long capacity = algorithm == Algorithm.TOKEN_BUCKET
                ? settings.number("burst", burst(declared, limit), 1, Long.MAX_VALUE)
                : limit;
        if (declared.cost().strip().matches("\\d{1,18}")) {
            settings.check(
                    Long.parseLong(declared.cost().strip()) <= capacity,
                    capacitySetting(algorithm),
                    "One call costs " + declared.cost() + ", so none could pass. Use at least that.");
        }
        long perMicros = TimeUnit.MICROSECONDS.convert(settings.positiveDuration("per", declared.per()));
        return new Rule(
                algorithm, Math.min(limit, Rule.MOST_PERMITS), perMicros, Math.min(capacity, Rule.MOST_PERMITS));
    }

    private static String capacitySetting(Algorithm algorithm) {
        return algorithm == Algorithm.TOKEN_BUCKET ? "burst" : "limit";
    }
}
