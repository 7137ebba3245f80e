package dev.corral.tests.locks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.testkit.Await;
import dev.corral.testkit.Recording;
import dev.corral.testkit.Topology;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StandaloneLockContractTest extends RedisLockContract<Topology> {
    @Override
    Topology startRedis() {
        return Topology.standalone();
    }

    @Test
    void locksWorkOnAFullRedis() {
        redis.commandOnPrimaries("CONFIG", "SET", "maxmemory", "1");
        try {
            assertThatThrownBy(() -> redis.commandAt("other", "SET", "other", "1"))
                    .hasMessageContaining("OOM");
            Callers.together(
                    8,
                    thread -> (thread % 2 == 0 ? here : there)
                            .withLock(
                                    VaultKeys.accountLock(id),
                                    () -> counters.inTransaction(() -> counters.increment(id))));
        } finally {
            redis.commandOnPrimaries("CONFIG", "SET", "maxmemory", "0");
        }
        assertThat(counters.read(id)).isEqualTo(8);
    }

    @Test
    void aReleaseWakesAWaiterOfAnotherJvmBeforeItsNextPoll() {
        Await.until("a hand-over takes less than half the time between polls", () -> {
            var holder = Callers.holding(this::elsewhere);
            AtomicLong entered = new AtomicLong();
            // Timed from before the first attempt, so that polling can never be this quick.
            long start = System.nanoTime();
            var waiter = Callers.startWaiting(() -> vault.account(id, () -> entered.set(System.nanoTime())));
            holder.close();
            waiter.join();
            return entered.get() - start < TimeUnit.MILLISECONDS.toNanos(100);
        });
    }

    @Test
    void aCallCostsTwoCommandsWithNoTimeOfThisJvmInThem() {
        vault.account(id, () -> {});
        try (Recording recording = redis.primaries().get(0).record()) {
            vault.account(id, () -> vault.account(id, () -> {}));
            List<String> commands = recording.commands().stream()
                    .filter(command -> command.contains(id))
                    .toList();
            assertThat(commands).hasSize(2).noneMatch(command -> command.matches(".*\"\\d{10,}\".*"));
        }
    }

    @Test
    void aHandOffInsideAJvmCostsOneCommand() {
        vault.account(id, () -> {});
        var holder = Callers.holding(body -> vault.account(id, body));
        try (Recording recording = redis.primaries().get(0).record()) {
            var waiters = IntStream.range(0, 5)
                    .mapToObj(i -> Callers.startWaiting(() -> vault.account(id, () -> {})))
                    .toList();
            holder.close();
            waiters.forEach(Callers.Caller::join);
            assertThat(recording.commands())
                    .filteredOn(command -> command.contains(id))
                    .hasSize(6);
        }
    }
}
