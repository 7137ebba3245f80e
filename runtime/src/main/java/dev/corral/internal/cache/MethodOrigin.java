package dev.corral.internal.cache;

import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.call.Step;
import dev.corral.internal.codec.Immutability;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.CollectionFactory;

/** An annotated method as the origin of one call's values: one value, or for a bulk method a map of them. */
final class MethodOrigin implements Origin {
    private final CachedMethod method;
    private final Step next;
    /** What a bulk method returned under keys that it was not asked for. */
    private Map<@Nullable Object, @Nullable Object> extras = Map.of();

    MethodOrigin(CachedMethod method, Step next) {
        this.method = method;
        this.next = next;
    }

    @Override
    public Flow<Loaded> load(Call call, List<Want> wants) {
        Each each = method.each();
        if (each == null) {
            return next.run(call)
                    .then(result -> Flow.of(Loaded.one(method.type().unwrap(result))));
        }
        each.narrow(call, wants.stream().map(want -> want.element).toList());
        return next.run(call).then(result -> {
            Loaded loaded = Loaded.split(wants, result, method.type()::unwrap);
            if (!loaded.extras().isEmpty()) {
                wants.get(0).slot.cache.unaskedKeys();
            }
            loaded.extras().putAll(extras);
            extras = loaded.extras();
            return Flow.of(loaded);
        });
    }

    /** What the call returns once every want is done. */
    @Nullable
    Object result(List<Want> wants) {
        if (method.each() == null) {
            return method.type().wrap(wants.get(0).value);
        }
        Map<@Nullable Object, @Nullable Object> result =
                CollectionFactory.createMap(method.type().result(), wants.size());
        for (Want want : wants) {
            Object value = method.type().wrap(want.value);
            if (value != null) {
                result.put(want.element, value);
            }
        }
        extras.forEach(result::putIfAbsent);
        return result;
    }

    @Override
    public boolean keeps(Call call, @Nullable Object value) throws Throwable {
        // A bulk method gave nothing for this element, so there is no result to judge.
        return method.annotation().unless().isEmpty()
                || (method.each() != null && value == null)
                || !method.declared().description().unless(call, method.type().wrap(value));
    }

    @Override
    public boolean stillWants(Call call, List<Want> wants) {
        try {
            return wants.stream()
                    .allMatch(want -> Arrays.equals(
                            want.slot.keys(),
                            want.slot
                                    .cache
                                    .slot(method.declared().description().entry(call, want.element))
                                    .keys()));
        } catch (RuntimeException noAmbientValueHere) {
            return false;
        }
    }

    /** Whether the caller cannot change what a later load would be given. */
    boolean argumentsAreFixed(Call call, List<Want> wants) {
        @Nullable Object[] arguments = call.arguments();
        for (int i = 0; i < arguments.length; i++) {
            if ((method.each() == null || i != method.each().position()) && !Immutability.ofArgument(arguments[i])) {
                return false;
            }
        }
        return wants.stream().allMatch(want -> Immutability.ofArgument(want.element));
    }

    /** Another origin for the same call, whose loads leave this one's result alone. */
    MethodOrigin again() {
        return new MethodOrigin(method, next);
    }
}
