package dev.corral.internal.cache;

import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where a call's missing values come from. */
interface Origin {
    /** Runs the method for these wants, and gives their values in the same order. */
    Flow<Loaded> load(Call call, List<Want> wants);

    /** Whether the value may be stored. */
    default boolean keeps(Call call, @Nullable Object value) throws Throwable {
        return true;
    }

    /** Whether the call, as this thread sees it now, still has these keys. */
    default boolean stillWants(Call call, List<Want> wants) {
        return true;
    }

    /**
     * One run's values.
     *
     * @param extras what a bulk load returned under keys that it was not asked for. Such a key may be another spelling
     *     of one that it was, whose absence then proves nothing.
     */
    record Loaded(List<@Nullable Object> values, Map<@Nullable Object, @Nullable Object> extras) {
        static Loaded one(@Nullable Object value) {
            return new Loaded(Collections.singletonList(value), Map.of());
        }

        static Loaded split(
                List<Want> wants, @Nullable Object map, Function<@Nullable Object, @Nullable Object> unwrap) {
            // A copy, since the method's map may throw on a null key, or match keys more loosely than equals does.
            Map<@Nullable Object, @Nullable Object> rest =
                    new LinkedHashMap<>(map == null ? Map.of() : (Map<?, ?>) map);
            List<@Nullable Object> values = new ArrayList<>(wants.size());
            wants.forEach(want -> values.add(unwrap.apply(rest.get(want.element))));
            wants.forEach(want -> rest.remove(want.element));
            return new Loaded(values, rest);
        }
    }
}
