package dev.corral.tests.cache;

import dev.corral.Corral;
import java.util.Map;
import java.util.UUID;
import java.util.function.UnaryOperator;

/**
 * Two runtimes on one store, standing for two JVMs. Annotated calls use {@code here}, which starts last. The memory
 * store has only the one.
 */
record Nodes(Corral here, Corral there, String namespace) implements AutoCloseable {
    static Nodes start(Map<String, String> store, UnaryOperator<Corral.Builder> more) {
        String namespace = newNamespace();
        Corral there = more.apply(builder(store, namespace)).start();
        return new Nodes(
                store.containsKey("store")
                        ? there
                        : more.apply(builder(store, namespace)).start(),
                there,
                namespace);
    }

    static String newNamespace() {
        return "t" + UUID.randomUUID().toString().substring(0, 8);
    }

    static Corral.Builder builder(Map<String, String> store, String namespace) {
        Corral.Builder builder = Corral.builder()
                .namespace(namespace)
                .set("redis.timeout", "20s")
                .set("shutdown-timeout", "2s");
        store.forEach(builder::set);
        return builder;
    }

    @Override
    public void close() {
        here.close();
        there.close();
    }
}
