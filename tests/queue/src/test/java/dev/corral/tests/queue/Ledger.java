package dev.corral.tests.queue;

import dev.corral.annotations.CacheKey;
import dev.corral.annotations.Evict;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteBehind;
import dev.corral.annotations.WriteThrough;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;

/** Queued methods that note what ran. */
class Ledger {
    record Line(String item, BigDecimal price) {}

    record Posting(String tenant, String account, int number) {}

    final List<Posting> posted = new CopyOnWriteArrayList<>();
    final List<List<Line>> filed = new CopyOnWriteArrayList<>();
    final Map<String, Integer> balances = new ConcurrentHashMap<>();
    volatile BiConsumer<String, Integer> before = (account, number) -> {};

    @WriteBehind(name = "ledger", key = "{account}")
    void post(String account, int number) {
        before.accept(account, number);
        posted.add(new Posting(Tenants.get(), account, number));
    }

    @WriteBehind(name = "ledger", key = "{account}")
    void file(String account, List<Line> lines) {
        filed.add(lines);
    }

    @RateLimited(name = "rationed", limit = 2, per = "1h")
    @WriteBehind(name = "ledger", key = "{account}")
    void rationed(String account, int number) {
        posted.add(new Posting(null, account, number));
    }

    @WriteBehind(name = "ledger", key = "{account}")
    void countDown(String account, int number) {
        if (number > 0) {
            countDown(account, number - 1);
        }
        posted.add(new Posting(null, account, number));
    }

    @StampedeSafe(name = "balance", ttl = "1h")
    @CacheKey("{account}")
    Integer balance(String account) {
        return balances.getOrDefault(account, 0);
    }

    @WriteThrough(name = "balance", key = "{account}")
    Integer setBalance(String account, int amount) {
        saveBalance(account, amount);
        return amount;
    }

    @WriteBehind(name = "ledger", key = "{account}")
    @Evict(name = "balance", key = "{account}")
    private void saveBalance(String account, int amount) {
        before.accept(account, amount);
        balances.put(account, Math.min(amount, 100));
    }

    List<Integer> numbersOf(String account) {
        return posted.stream()
                .filter(posting -> posting.account().equals(account))
                .map(Posting::number)
                .toList();
    }
}
