package dev.corral.internal.redis;

import dev.corral.internal.limit.Demand;
import dev.corral.internal.limit.LimitStore;
import dev.corral.internal.limit.Rule;
import dev.corral.internal.limit.Verdict;
import dev.corral.internal.redis.link.RedisLink;
import dev.corral.internal.redis.link.Script;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Rate limits in Redis, where one script decides all the limits of a call.
 *
 * <p>On Cluster their keys lie in different slots. Each limit then decides alone, all in one round trip, and if one
 * says no the others get their permits back before the caller hears of it.
 * A refund that fails errs towards admitting less.
 */
public final class RedisLimitStore implements LimitStore {
    private static final Script TAKE = script("take");
    private static final Script REFUND = script("refund");

    private final RedisLink link;

    public RedisLimitStore(RedisLink link) {
        this.link = link;
    }

    @Override
    public CompletableFuture<Verdict> take(List<Demand> demands) {
        return demands.size() > 1 && link.clustered()
                ? takeApart(demands)
                : send(demands).thenApply(RedisLimitStore::verdict);
    }

    private CompletableFuture<Verdict> takeApart(List<Demand> demands) {
        List<CompletableFuture<Object>> replies = link.together(
                () -> demands.stream().map(demand -> send(List.of(demand))).toList());
        return settled(replies).thenCompose(all -> {
            if (replies.stream().allMatch(RedisLimitStore::admitted)) {
                return CompletableFuture.completedFuture(Verdict.ADMITTED);
            }
            return settled(link.together(() -> refund(demands, replies))).thenApply(refunded -> combine(replies));
        });
    }

    private List<CompletableFuture<Object>> refund(List<Demand> demands, List<CompletableFuture<Object>> replies) {
        List<CompletableFuture<Object>> refunds = new ArrayList<>();
        for (int i = 0; i < demands.size(); i++) {
            if (admitted(replies.get(i))) {
                Demand demand = demands.get(i);
                refunds.add(link.run(
                        REFUND,
                        new String[] {demand.key()},
                        pack(demand),
                        replies.get(i).join()));
            }
        }
        return refunds;
    }

    /** A refusal stands whatever became of the other limits; without one, the failure comes out. */
    private static Verdict combine(List<CompletableFuture<Object>> replies) {
        Verdict verdict = Verdict.of(replies.stream()
                .mapToLong(reply -> reply.isCompletedExceptionally()
                        ? 0
                        : verdict(reply.join()).waitMicros(0))
                .toArray());
        if (verdict.admitted()) {
            replies.forEach(CompletableFuture::join);
        }
        return verdict;
    }

    private CompletableFuture<Object> send(List<Demand> demands) {
        String[] keys = new String[demands.size()];
        Object[] packed = new Object[keys.length];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = demands.get(i).key();
            packed[i] = pack(demands.get(i));
        }
        return link.run(TAKE, keys, packed);
    }

    /** One argument in place of five, which Lua reads with one call. */
    private static byte[] pack(Demand demand) {
        Rule rule = demand.rule();
        byte algorithm = switch (rule.algorithm()) {
            case SLIDING_WINDOW -> 0;
            case FIXED_WINDOW -> 1;
            case TOKEN_BUCKET -> 2;
        };
        return ByteBuffer.allocate(1 + 4 * Long.BYTES)
                .put(algorithm)
                .putLong(rule.perMicros())
                .putLong(rule.limit())
                .putLong(rule.capacity())
                .putLong(demand.cost())
                .array();
    }

    private static Verdict verdict(Object reply) {
        return reply instanceof List<?> waits
                ? Verdict.of(waits.stream().mapToLong(Long.class::cast).toArray())
                : Verdict.ADMITTED;
    }

    private static boolean admitted(CompletableFuture<Object> reply) {
        return !reply.isCompletedExceptionally() && verdict(reply.join()).admitted();
    }

    private static CompletableFuture<Boolean> settled(List<CompletableFuture<Object>> replies) {
        return CompletableFuture.allOf(replies.toArray(CompletableFuture<?>[]::new))
                .handle((done, failure) -> true);
    }

    private static Script script(String step) {
        return Script.load("limit/algorithms.lua", "limit/budgets.lua", "limit/" + step + ".lua");
    }
}
