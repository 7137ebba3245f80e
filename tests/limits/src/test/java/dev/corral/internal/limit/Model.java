package dev.corral.internal.limit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;

/** The three algorithms by their definitions, with exact numbers and a list of all that was ever admitted. */
final class Model {
    private record Spent(long at, long cost) {}

    private final List<Spent> history = new ArrayList<>();
    /** Tokens times the period, which makes them whole. */
    private long credit;

    private long creditAt;
    private long refilledAt;

    boolean mayAdmit(Rule rule, long cost, long now) {
        long per = rule.perMicros();
        return switch (rule.algorithm()) {
            case SLIDING_WINDOW -> spent(at -> at > now - per) + cost <= rule.limit();
            case FIXED_WINDOW -> spent(at -> at / per == now / per) + cost <= rule.limit();
            case TOKEN_BUCKET -> credit(rule, now) >= cost * per;
        };
    }

    /** A sliding window may look back 2% further, and a bucket may round against the caller on an exact tie. */
    boolean mayRefuse(Rule rule, long cost, long now) {
        long per = rule.perMicros();
        return switch (rule.algorithm()) {
            case SLIDING_WINDOW -> spent(at -> at > now - per - per / 50) + cost > rule.limit();
            case FIXED_WINDOW -> !mayAdmit(rule, cost, now);
            case TOKEN_BUCKET -> credit(rule, now) <= cost * per && now < refilledAt;
        };
    }

    void admit(Rule rule, long cost, long now) {
        history.add(new Spent(now, cost));
        credit = credit(rule, now) - cost * rule.perMicros();
        creditAt = now;
        refilledAt = Math.max(
                refilledAt, now + 1 - Math.floorDiv(credit - rule.capacity() * rule.perMicros(), rule.limit()));
    }

    /** A bucket that has filled up under every rule that used it is full under a new one too. */
    private long credit(Rule rule, long now) {
        long full = rule.capacity() * rule.perMicros();
        return now >= refilledAt ? full : Math.min(full, credit + (now - creditAt) * rule.limit());
    }

    private long spent(LongPredicate counts) {
        return history.stream()
                .filter(spent -> counts.test(spent.at))
                .mapToLong(Spent::cost)
                .sum();
    }
}
