package dev.corral.example.demo;

import dev.corral.example.demo.Scenes.Scene;
import dev.corral.testkit.RedisServer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The entry point of {@code ./dev demo}. Exits with 1 if a count with Corral is wrong. */
public final class Demo {
    private static final String ROW = "%-46s %14s %12s  %s%n";

    private Demo() {}

    public static void main(String[] arguments) {
        Console.exitWith(Demo::run);
    }

    private static boolean run() {
        List<Integer> with;
        List<Integer> without;
        Console.progress("Starting Redis");
        try (RedisServer redis = RedisServer.start()) {
            Map<String, String> properties = new HashMap<>(Scenes.PROPERTIES);
            properties.put("spring.data.redis.url", redis.uri());
            without = play("without Corral", () -> Fleet.withoutCorral(properties));
            with = play("with Corral", () -> Fleet.withCorral(properties));
        }
        boolean right = true;
        System.out.printf("%n" + ROW, "The same shop, on three JVMs", "Without Corral", "With Corral", "");
        for (int i = 0; i < Scenes.ALL.size(); i++) {
            Scene scene = Scenes.ALL.get(i);
            boolean asExpected = with.get(i) == scene.expected();
            right &= asExpected;
            String verdict = asExpected ? "ok" : "WRONG, should be " + scene.expected();
            System.out.printf(ROW, scene.title(), without.get(i), with.get(i), verdict);
        }
        System.out.printf(
                "%nWithout Corral nothing is cached: every read is fresh, and every read waits for a query.%n");
        return right;
    }

    private static List<Integer> play(String variant, Supplier<Fleet> start) {
        Console.progress("Starting three JVMs " + variant);
        List<Integer> counts = new ArrayList<>();
        try (Fleet fleet = start.get()) {
            for (Scene scene : Scenes.ALL) {
                try {
                    counts.add(scene.count().applyAsInt(fleet));
                } catch (RuntimeException e) {
                    System.err.println(fleet.logs());
                    throw e;
                }
                Console.progress("  " + scene.title() + ": " + counts.get(counts.size() - 1));
            }
        }
        return counts;
    }
}
