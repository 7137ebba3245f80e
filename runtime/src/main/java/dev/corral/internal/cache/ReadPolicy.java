package dev.corral.internal.cache;

import dev.corral.generated.MethodDescription;
import dev.corral.internal.cache.Want.Stage;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.call.Policy;
import dev.corral.internal.call.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Applies {@code @StampedeSafe} and {@code @EarlyRefresh} to one method.
 * No wants means that the call goes around the cache.
 */
final class ReadPolicy implements Policy<List<Want>> {
    private final CachedMethod method;
    private final Reader reader;
    private final MethodDescription description;
    private final boolean conditional;

    ReadPolicy(CachedMethod method, Reader reader) {
        this.method = method;
        this.reader = reader;
        this.description = method.declared().description();
        this.conditional = !method.annotation().condition().isEmpty();
    }

    @Override
    public List<Want> read(Call call) throws Throwable {
        if (!reader.cache().settings.enabled() || (conditional && !description.condition(call))) {
            return List.of();
        }
        Each each = method.each();
        if (each == null) {
            return List.of(reader.want(call, description.entry(call, null), null));
        }
        List<Want> wants = new ArrayList<>();
        for (Object element : each.elements(call)) {
            wants.add(reader.want(call, description.entry(call, element), element));
        }
        return wants;
    }

    @Override
    public Flow<@Nullable Object> run(List<Want> wants, Call call, Step next) {
        if (wants.isEmpty()) {
            return next.run(call);
        }
        if (method.each() == null && wants.get(0).stage == Stage.DONE) {
            return Flow.of(method.type().wrap(wants.get(0).value));
        }
        return lookUp(wants, call, new MethodOrigin(method, next));
    }

    private Flow<@Nullable Object> lookUp(List<Want> wants, Call call, MethodOrigin origin) {
        Each each = method.each();
        Object allElements = each == null ? null : call.arguments()[each.position()];
        Lookup lookup = reader.lookup(call, wants, origin);
        return lookup.run()
                .<@Nullable Object>handle(
                        found -> reader.refreshes()
                                .refresh(call, wants, origin)
                                .then(refreshed -> Flow.of(origin.result(wants))),
                        failure -> {
                            String fallback = method.annotation().fallback();
                            if (fallback.isEmpty() || !lookup.gaveUpWith(failure)) {
                                throw failure;
                            }
                            if (each != null && allElements != null) {
                                call.replaceArgument(each.position(), allElements);
                            }
                            return call.fallback(method.declared(), fallback);
                        });
    }
}
