package dev.corral.internal.redis.link;

import dev.corral.internal.redis.link.ReplyOutput.Refusal;
import dev.corral.internal.support.QuietLog;
import io.lettuce.core.protocol.CommandType;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Examines a new connection before any caller's command goes to it. */
final class Admission {
    private static final Script PROBE = Script.load("link/probe.lua");
    private static final Pattern POLICY = Pattern.compile("maxmemory_policy:(\\S+)");

    private final String channel;
    private final String[] probeKeys;
    private final boolean holdsLocks;
    private final QuietLog evictions = new QuietLog(RedisLink.class);
    private boolean policyWasHidden;

    Admission(String namespace, String channel, boolean clustered, boolean holdsLocks) {
        this.channel = channel;
        this.probeKeys = clustered ? new String[0] : new String[] {namespace + ":probe"};
        this.holdsLocks = holdsLocks;
    }

    /** A step that changes nothing, and that only a primary runs. */
    Request probe() {
        return Request.step(PROBE, probeKeys, new Object[0], 0);
    }

    /** Reads the server's clock, and reports what is wrong with the server: null when it is fit. */
    void examine(Connection connection, ServerClock clock, Consumer<@Nullable Fault> verdict) {
        if (holdsLocks) {
            connection.ask((exchange, info) -> checkPolicy(connection, info), CommandType.INFO, "memory");
        }
        Batch probe = Batch.of(probe());
        connection.send(List.of(probe.command(connection, channel, (exchange, reply) -> {
            Object outcome = reply;
            if (reply instanceof List<?> list) {
                clock.observe(StepBatch.micros(list), exchange.sentNanos(), System.nanoTime());
                outcome = probe.share(list, 0);
            }
            if (outcome instanceof Refusal refusal) {
                outcome = Fault.ofReply(connection.address(), "a script (EVAL, TIME, DEL)", refusal.error());
            }
            verdict.accept(outcome instanceof Fault fault ? fault : null);
        })));
    }

    private void checkPolicy(Connection connection, @Nullable Object info) {
        Matcher policy = POLICY.matcher(ReplyOutput.text(info));
        if (!policy.find()) {
            if (connection.isOpen() && !policyWasHidden) {
                policyWasHidden = true;
                LoggerFactory.getLogger(RedisLink.class)
                        .info(
                                "Redis at {} does not show its eviction policy. Locks are safe only with noeviction.",
                                connection.address());
            }
        } else if (!policy.group(1).equals("noeviction")) {
            evictions.warn(
                    "Redis at {} has maxmemory-policy {}, so it can drop a held lock when it is full. Set the policy"
                            + " to noeviction, or keep locks on another Redis with corral.redis.durable-uri.",
                    connection.address(),
                    policy.group(1));
        }
    }
}
