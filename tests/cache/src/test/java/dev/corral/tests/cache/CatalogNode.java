package dev.corral.tests.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.corral.Corral;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Map;

/** A JVM that takes {@code <method> <id> <threads>} lines. Its loads stand still until the next line. */
public final class CatalogNode {
    private CatalogNode() {}

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        try (Corral unused = Nodes.builder(Map.of("redis.uri", args[0]), args[1])
                .set("caches.product.max-wait", "1h")
                .start()) {
            System.out.println("ready");
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                String[] words = line.split(" ", -1);
                long id = Long.parseLong(words[1]);
                Catalog catalog = new Catalog();
                var gate = catalog.shelf.holdNextRead();
                List<Caller<Product>> callers = Caller.waiting(
                        Integer.parseInt(words[2]),
                        () -> words[0].equals("eager") ? catalog.eagerBy(new Catalog.Query(id)) : catalog.find(id));
                System.out.println("loads " + catalog.shelf.reads.size());
                in.readLine();
                gate.release();
                System.out.println("served "
                        + callers.stream()
                                .filter(caller -> caller.get().id() == id)
                                .count() + " with " + catalog.shelf.reads.size());
            }
        }
    }
}
