package dev.corral.processor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Times a fresh {@code javac} on the same sources without a processor, with the {@link EmptyFilesProcessor} and with
 * Corral's, and prints the best of three runs. A class has ten short methods. Each argument, such as {@code 1000/10000},
 * counts the annotated methods and all methods.
 */
public final class CompileBenchmark {
    private static final int RUNS = 3;
    private static final int METHODS_PER_CLASS = 10;
    private static final String SERVICE = """
            package shop;

            import dev.corral.annotations.*;
            import java.math.BigDecimal;
            import java.util.*;
            import java.util.stream.Collectors;

            public class Service# {
                public record Item(long id, long shopId, String name, BigDecimal price, List<String> labels) {}

                public record Query(long shopId, String text, int page) {}

                private final Map<Long, Item> items = new HashMap<>();

                @StampedeSafe(name = "item#", ttl = "10m")
                @EarlyRefresh
                public Optional<Item> find(long id) {
                    return Optional.ofNullable(items.get(id));
                }

                @StampedeSafe(name = "item#", ttl = "10m", each = "ids")
                public Map<Long, Item> findAll(Collection<Long> ids) {
                    return ids.stream().filter(items::containsKey).collect(Collectors.toMap(id -> id, items::get));
                }

                @StampedeSafe(name = "search#", ttl = "1m", tags = "shop:{query.shopId}")
                public List<Item> search(Query query) {
                    return items.values().stream().filter(item -> item.name().contains(query.text())).toList();
                }

                @StampedeSafe(name = "named#", ttl = "1m")
                @CacheKey(value = "{shopId}:{name}", ignore = "trace")
                public Item named(long shopId, String name, Object trace) {
                    for (Item item : items.values()) {
                        if (item.shopId() == shopId && item.name().equals(name)) {
                            return item;
                        }
                    }
                    throw new NoSuchElementException(name + " in " + shopId);
                }

                @StampedeSafe(name = "count#", ttl = "1m")
                public int count() {
                    return items.size();
                }

                @Evict(name = "item#")
                public void delete(long id) {
                    items.remove(id);
                }

                @Evict(tags = "shop:{shopId}")
                public void close(long shopId) {
                    items.values().removeIf(item -> item.shopId() == shopId);
                }

                @WriteThrough(name = "item#", key = "{item.id}")
                public Item save(Item item) {
                    items.put(item.id(), item);
                    return item;
                }

                @DistributedLock(name = "item#", key = "{id}")
                public void reprice(long id, BigDecimal price) {
                    Item old = items.get(id);
                    items.put(id, new Item(id, old.shopId(), old.name(), price, old.labels()));
                }

                @RateLimited(name = "export#", key = "{user}", limit = 10, per = "1s")
                public String export(String user) {
                    return user + ": " + items.keySet();
                }
            }
            """;

    private CompileBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.out.printf(
                "%9s %12s %12s %15s %9s %8s %21s%n",
                "annotated", "all methods", "javac alone", "with processor", "added", "share", "added by empty files");
        for (String argument :
                arguments.length == 0 ? new String[] {"1000/10000", "1000/1000", "10000/10000"} : arguments) {
            String[] counts = argument.split("/", 2);
            Path folder = Files.createTempDirectory("corral-compile");
            try {
                measure(Integer.parseInt(counts[0]), Integer.parseInt(counts[1]), folder);
            } finally {
                try (Stream<Path> files = Files.walk(folder)) {
                    for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                        Files.delete(file);
                    }
                }
            }
        }
    }

    private static void measure(int annotated, int methods, Path folder) throws IOException, InterruptedException {
        String plain = SERVICE.replaceAll(" +@.*\n", "");
        List<String> sources = new ArrayList<>();
        for (int number = 0; number < methods / METHODS_PER_CLASS; number++) {
            String source =
                    (number < annotated / METHODS_PER_CLASS ? SERVICE : plain).replace("#", String.valueOf(number));
            sources.add(Files.writeString(folder.resolve("Service" + number + ".java"), source)
                    .toString());
        }
        double alone = Double.MAX_VALUE;
        double floor = Double.MAX_VALUE;
        double processed = Double.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            alone = Math.min(alone, seconds(folder, sources, List.of("-proc:none")));
            floor = Math.min(
                    floor, seconds(folder, sources, List.of("-processor", EmptyFilesProcessor.class.getName())));
            processed = Math.min(
                    processed, seconds(folder, sources, List.of("-processor", CorralProcessor.class.getName())));
        }
        double added = processed - alone;
        System.out.printf(
                Locale.ROOT,
                "%,9d %,12d %10.2f s %13.2f s %7.2f s %7.0f%% %19.2f s%n",
                annotated,
                methods,
                alone,
                processed,
                added,
                100 * added / alone,
                floor - alone);
    }

    private static double seconds(Path folder, List<String> sources, List<String> options)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                Files.createTempDirectory(folder, "out").toString()));
        command.addAll(options);
        command.addAll(sources);
        long start = System.nanoTime();
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException("javac failed");
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
