package dev.corral.example.demo;

import dev.corral.testkit.Await;
import dev.corral.testkit.ClusterTopology;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.SentinelTopology;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Something that the drill does to a fleet under load.
 *
 * @param inflict returns when Redis is back
 * @param jvmsLeft how many of the JVMs, counted from the first, survive it
 * @param outage whether Redis is unreachable throughout, so that the cap on loads must hold
 */
record Fault(String name, Consumer<Fleet> inflict, int jvmsLeft, boolean outage) {
    private static final Duration LENGTH = Duration.ofSeconds(6);

    private static Fault of(String name, boolean outage, Runnable inflict) {
        return new Fault(name, fleet -> inflict.run(), Fleet.SIZE, outage);
    }

    static Fault freeze(RedisServer redis) {
        return of("Redis frozen for 6 s", true, () -> {
            redis.freeze();
            Await.pause(LENGTH);
            redis.thaw();
        });
    }

    static Fault restart(RedisServer redis) {
        return of("Redis restarted empty", false, redis::restartEmpty);
    }

    static Fault fill(RedisServer redis) {
        return of("Redis full for 6 s", false, () -> {
            redis.command("CONFIG", "SET", "maxmemory", "32mb");
            redis.command("SETRANGE", "ballast", 40 << 20, "x");
            Await.pause(LENGTH);
            redis.command("DEL", "ballast");
        });
    }

    static Fault killJvm() {
        int last = Fleet.SIZE - 1;
        return new Fault("One JVM killed", fleet -> fleet.kill(last), last, false);
    }

    static Fault failOver(SentinelTopology redis) {
        return of("Primary killed, Sentinel failover", false, redis::killPrimary);
    }

    static Fault moveSlots(ClusterTopology redis) {
        return of(
                "Cluster slots moved",
                false,
                () -> redis.keys("shop:cache:product:*").stream()
                        .limit(50)
                        .forEach(key -> redis.moveSlot(redis.slotOf(key), () -> Await.pause(Duration.ofMillis(50)))));
    }
}
