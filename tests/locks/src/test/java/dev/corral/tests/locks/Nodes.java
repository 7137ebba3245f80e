package dev.corral.tests.locks;

import dev.corral.Corral;
import dev.corral.HeldLock;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Starts runtimes. Objects made with {@code new} use the one that started last. */
final class Nodes {
    private Nodes() {}

    static Corral.Builder node(Map<String, String> settings) {
        Corral.Builder builder = Corral.builder().namespace("bank").set("redis.timeout", "20s");
        settings.forEach(builder::set);
        return builder;
    }

    /** For a child JVM, whose settings are system properties. */
    static Corral.Builder child() {
        Corral.Builder builder = node(Map.of());
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.startsWith("corral."))
                .forEach(name -> builder.set(name, System.getProperty(name)));
        return builder;
    }

    static long tokenOf(Consumer<Runnable> lockedCall) {
        AtomicLong token = new AtomicLong();
        lockedCall.accept(() -> token.set(HeldLock.current().fencingToken()));
        return token.get();
    }

    @SuppressWarnings("DoNotCallSuggester") // It is passed as a body, to fail if it is called.
    static void mustNotRun() {
        throw new AssertionError("The method ran");
    }
}
