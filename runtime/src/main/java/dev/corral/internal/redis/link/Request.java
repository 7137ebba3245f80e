package dev.corral.internal.redis.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One caller's read or script step, on keys of one slot. Once it is queued, only the I/O thread changes it. */
final class Request {
    private static final byte[][] NO_ARGUMENTS = {};

    /** Null for a read. */
    final @Nullable Script script;

    final String[] keys;
    final byte[][] arguments;
    /** Of all its arguments. */
    final long bytes;

    final int slot;
    final Thread sender = Thread.currentThread();
    final CompletableFuture<Object> result = new CompletableFuture<>();
    long queuedNanos;
    /** How often it was sent without running. */
    int retries;
    /** Whether it leaves in a command of its own, as keys of a moving slot may be on either node. */
    boolean alone;
    /** Whether it goes to a node that is still importing its slot. */
    boolean asking;
    // Not the future's own state: a command whose caller stopped waiting, such as a release, must still leave.
    private boolean ended;

    private Request(@Nullable Script script, String[] keys, byte[][] arguments, int slot) {
        this.script = script;
        this.keys = keys;
        this.arguments = arguments;
        this.slot = slot;
        long total = 0;
        for (byte[] argument : arguments) {
            total += argument.length;
        }
        this.bytes = total;
    }

    static Request read(String[] keys, int slot) {
        return new Request(null, keys, NO_ARGUMENTS, slot);
    }

    static Request step(Script script, String[] keys, Object[] arguments, int slot) {
        byte[][] encoded = new byte[arguments.length][];
        for (int i = 0; i < arguments.length; i++) {
            encoded[i] = arguments[i] instanceof byte[] bytes
                    ? bytes
                    : arguments[i].toString().getBytes(UTF_8);
        }
        return new Request(script, keys, encoded, slot);
    }

    /** What a message calls it. */
    String label() {
        return script == null ? "MGET" : "the script " + script;
    }

    boolean ended() {
        return ended;
    }

    void succeed(@Nullable Object value) {
        ended = true;
        result.complete(value);
    }

    void fail(Fault fault) {
        if (!ended) {
            ended = true;
            result.completeExceptionally(fault.toException());
        }
    }
}
