package dev.corral.processor.check;

import dev.corral.annotations.CacheKey;
import dev.corral.processor.read.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Tells from their names whether two methods with keys of one shape mean to share entries. Overloads, bulk methods and
 * facades do; {@code byId(long id)} and {@code byShop(long shopId)} do not.
 */
final class SharedOnPurpose {
    private SharedOnPurpose() {}

    static boolean by(SharedNames.Use one, SharedNames.Use other, Cache cache) {
        if (one.method().name().equals(other.method().name())) {
            return true;
        }
        if (one.key().values().isEmpty()) {
            return one.method().one(CacheKey.class).isPresent()
                    && other.method().one(CacheKey.class).isPresent();
        }
        List<String> subjects = List.of(cache.name(), Spelling.of(cache.valueType()));
        for (int i = 0; i < one.key().values().size(); i++) {
            List<String> first = one.key().template().placeholders().get(i).path();
            List<String> second = other.key().template().placeholders().get(i).path();
            boolean element = first.get(0).equals(one.annotation().string("each"))
                    || second.get(0).equals(other.annotation().string("each"));
            if (!element && readings(first, subjects).stream().noneMatch(readings(second, subjects)::contains)) {
                return false;
            }
        }
        return true;
    }

    /**
     * {@code product.id} reads as {@code id} and {@code productid}; in a cache of products, so does {@code productId}.
     */
    private static List<String> readings(List<String> path, List<String> subjects) {
        String last = plain(path.get(path.size() - 1));
        List<String> readings = new ArrayList<>(List.of(
                last, plain(String.join("", path.subList(Math.max(0, path.size() - 2), path.size())))));
        subjects.stream()
                .map(SharedOnPurpose::plain)
                .filter(last::startsWith)
                .forEach(subject -> readings.add(last.substring(subject.length())));
        return readings;
    }

    /** Its letters and digits, in any script. */
    private static String plain(String name) {
        return name.replaceAll("[^\\p{L}\\p{M}\\p{N}]", "").toLowerCase(Locale.ROOT);
    }
}
