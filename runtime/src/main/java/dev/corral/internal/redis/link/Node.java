package dev.corral.internal.redis.link;

import dev.corral.internal.redis.link.ReplyOutput.Refusal;
import io.lettuce.core.protocol.CommandType;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One primary, with its breaker, its clock and one connection at a time. Used on the I/O thread.
 *
 * <p>When the connection breaks, requests wait for one attempt to replace it. The breaker opens when that fails, or
 * when the connection stalled.
 */
final class Node {
    private static final long HEARTBEAT_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** What a node asks of the link as a whole. */
    interface Routes {
        /** Finds a node again for a request that did not run. */
        void retry(Request request);

        /** Whether the error was a redirect, which the batch's requests now follow. */
        boolean follow(Address from, Batch batch, String error);

        /** A command was refused. */
        void refused(Fault fault);

        /** A connection has had all its replies. */
        void idle();
    }

    final Address address;
    final Breaker breaker;
    final ServerClock clock = new ServerClock();
    private final Connector connector;
    private final Admission admission;
    private final String channel;
    private final Routes routes;
    private List<Request> waiting = new ArrayList<>();
    private @Nullable Connection connection;
    private boolean connecting;
    private boolean retired;
    private long sampledNanos;

    Node(Address address, Connector connector, Admission admission, String channel, Routes routes) {
        this.address = address;
        this.breaker = new Breaker(address);
        this.connector = connector;
        this.admission = admission;
        this.channel = channel;
        this.routes = routes;
    }

    /** The connection that takes commands, if there is one. */
    @Nullable
    Connection connection() {
        Connection current = connection;
        if (current != null && !current.isOpen()) {
            connection = null;
            Fault stall = current.stall();
            if (stall != null) {
                breaker.open(stall);
            }
        }
        return connection;
    }

    void add(Request request) {
        waiting.add(request);
    }

    /** Sends what waits, and tells whether anything left. */
    boolean flush() {
        if (waiting.isEmpty()) {
            return false;
        }
        Connection current = connection();
        Fault fault = breaker.fault();
        if (fault != null) {
            takeWaiting().forEach(request -> request.fail(fault));
            return false;
        } else if (current == null) {
            connectIfDue(System.nanoTime());
            return false;
        }
        List<Exchange> commands = new ArrayList<>();
        for (Batch batch : Batch.merge(takeWaiting())) {
            if (batch.requests.get(0).asking) {
                commands.add(new Exchange(current, CommandType.ASKING, (exchange, reply) -> {}));
            }
            commands.add(batch.command(current, channel, (exchange, reply) -> answer(current, batch, exchange, reply)));
        }
        current.send(commands);
        return !commands.isEmpty();
    }

    void tick(long now) {
        Connection current = connection();
        if (current == null) {
            if (breaker.fault() == null && waiting.stream().anyMatch(Request::ended)) {
                breaker.open(Fault.outage(address, "does not accept a connection in time"));
            }
            connectIfDue(now);
        } else if (now - sampledNanos >= HEARTBEAT_NANOS) {
            sampledNanos = now;
            // Keeps the clock fresh, and exposes a dead or demoted server to a JVM that is idle or only reads.
            add(admission.probe());
        }
        flush();
    }

    /** Hands back what has not left. What has left may still be answered. */
    void retire() {
        retired = true;
        discard(connection);
        takeWaiting().forEach(routes::retry);
    }

    private void connectIfDue(long now) {
        if (!connecting && breaker.attemptIsDue(now)) {
            connecting = true;
            connector.connect(
                    address, fresh -> admission.examine(fresh, clock, fault -> admit(fresh, fault)), this::failed);
        }
    }

    private void admit(Connection fresh, @Nullable Fault fault) {
        if (retired) {
            fresh.close();
        } else if (fault != null || (fresh.isLate() && breaker.fault() != null)) {
            fresh.close();
            failed(fault != null ? fault : Fault.outage(address, "answers too slowly"));
        } else {
            connecting = false;
            connection = fresh;
            sampledNanos = System.nanoTime();
            breaker.close();
            flush();
        }
    }

    private void failed(Fault fault) {
        connecting = false;
        if (!retired) {
            breaker.open(fault);
            flush();
        }
    }

    private void answer(Connection used, Batch batch, Exchange exchange, @Nullable Object reply) {
        if (used.isIdle()) {
            routes.idle();
        }
        if (reply instanceof List<?> list) {
            if (batch instanceof StepBatch) {
                sampledNanos = System.nanoTime();
                clock.observe(StepBatch.micros(list), exchange.sentNanos(), sampledNanos);
            }
            for (int i = 0; i < batch.requests.size(); i++) {
                Request request = batch.requests.get(i);
                Object share = batch.share(list, i);
                if (share instanceof Refusal refusal) {
                    request.fail(refused(used, request, refusal));
                } else {
                    request.succeed(share);
                }
            }
        } else if (reply instanceof Refusal refusal) {
            if (refusal.error().startsWith("NOSCRIPT")) {
                used.forgetScripts();
                batch.requests.forEach(routes::retry);
            } else if (!routes.follow(address, batch, refusal.error())) {
                Fault fault = refused(used, batch.requests.get(0), refusal);
                batch.requests.forEach(request -> request.fail(fault));
            }
        } else if (batch instanceof ReadBatch) {
            batch.requests.forEach(routes::retry);
        } else {
            // The script may have run, so it is not sent again.
            Fault lost = reply instanceof Fault fault ? fault : Fault.mistake(address, "gave an unknown reply");
            batch.requests.forEach(request -> request.fail(lost));
        }
    }

    private Fault refused(Connection used, Request request, Refusal refusal) {
        Fault fault = Fault.ofReply(address, request.label(), refusal.error());
        routes.refused(fault);
        if (fault.kind() == Fault.Kind.DEMOTED && used == connection) {
            discard(used);
        }
        return fault;
    }

    private void discard(@Nullable Connection used) {
        connection = null;
        if (used != null) {
            connector.after(connector.timeoutNanos(), used::close);
        }
    }

    private List<Request> takeWaiting() {
        List<Request> taken = waiting;
        waiting = new ArrayList<>();
        taken.removeIf(Request::ended);
        return taken;
    }
}
