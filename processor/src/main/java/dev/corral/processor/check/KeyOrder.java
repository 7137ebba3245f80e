package dev.corral.processor.check;

import dev.corral.processor.keys.KeyScope;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Template;
import dev.corral.processor.read.Template.Placeholder;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import dev.corral.processor.report.Rejection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Catches a key or tag that names the cache's values in another order, which their types alone do not show. */
final class KeyOrder {
    private KeyOrder() {}

    /**
     * Reports the template if every one that it meets has its names in another order.
     *
     * @param theirs the declared templates that this one meets by shape
     * @param siblings all that the method writes for the same purpose; both orders together evict a symmetric pair
     */
    static void check(Context context, Place place, Template own, List<Template> theirs, List<Template> siblings) {
        if (!theirs.isEmpty()
                && theirs.stream().allMatch(other -> isReordered(own, other))
                && siblings.stream()
                        .noneMatch(sibling -> isReordered(own, sibling) && !isReordered(sibling, theirs.get(0)))) {
            context.report.add(place, Message.KEY_ORDER, own, theirs.get(0));
        }
    }

    /** The templates that parse; the others are reported where they stand. */
    static List<Template> parsed(Stream<String> sources, AnnotatedMethod method) {
        return sources.flatMap(source -> {
                    try {
                        return Stream.of(Target.template(source, method));
                    } catch (Rejection reportedElsewhere) {
                        return Stream.empty();
                    }
                })
                .toList();
    }

    private static boolean isReordered(Template one, Template other) {
        return isReordered(one, other, Placeholder::path) || isReordered(one, other, KeyOrder::shortName);
    }

    private static boolean isReordered(Template one, Template other, Function<Placeholder, Object> naming) {
        List<Object> ones = one.placeholders().stream().map(naming).distinct().toList();
        List<Object> others =
                other.placeholders().stream().map(naming).distinct().toList();
        return !ones.stream()
                .filter(others::contains)
                .toList()
                .equals(others.stream().filter(ones::contains).toList());
    }

    /** The same for {@code shopId}, {@code order.shopId} and {@code shop.id}. */
    private static String shortName(Placeholder placeholder) {
        List<String> path = placeholder.path();
        int from = path.size() - (KeyScope.readsId(placeholder) ? 2 : 1);
        return String.join("", path.subList(from, path.size())).toLowerCase(Locale.ROOT);
    }
}
