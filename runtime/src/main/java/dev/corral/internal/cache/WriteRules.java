package dev.corral.internal.cache;

import dev.corral.annotations.Evict;
import dev.corral.annotations.WriteThrough;
import dev.corral.generated.MethodDescription;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.support.QuietLog;
import dev.corral.keys.CacheRef;
import dev.corral.keys.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns one method's {@code @Evict} and {@code @WriteThrough} annotations into the changes of a call. */
final class WriteRules {
    /** An evict of tags has no cache. */
    private record EvictRule(
            int index,
            @Nullable Cache cache,
            @Nullable Each each,
            boolean allEntries,
            boolean allTenants,
            boolean alsoBefore,
            boolean readsResult) {}

    private record WriteRule(int index, Cache cache, boolean readsResult) {}

    private final DeclaredMethod method;
    private final MethodDescription description;
    private final Catalogue catalogue;
    private final ResultType type;
    private final List<EvictRule> evicts = new ArrayList<>();
    private final List<WriteRule> writes = new ArrayList<>();
    private final QuietLog log = new QuietLog(WriteRules.class);

    private WriteRules(DeclaredMethod method, Catalogue catalogue) {
        this.method = method;
        this.description = method.description();
        this.catalogue = catalogue;
        this.type = ResultType.of(method.method(), false);
        for (Evict evict : method.method().getAnnotationsByType(Evict.class)) {
            int index = evicts.size();
            evicts.add(new EvictRule(
                    index,
                    evict.tags().length > 0 ? null : cache(evict.declaredIn(), evict.name()),
                    Each.of(method, evict.each()),
                    evict.allEntries(),
                    evict.allTenants(),
                    evict.alsoBefore(),
                    description.evictReadsResult(index)));
        }
        for (WriteThrough write : method.method().getAnnotationsByType(WriteThrough.class)) {
            int index = writes.size();
            writes.add(
                    new WriteRule(index, cache(write.declaredIn(), write.name()), description.writeReadsResult(index)));
        }
    }

    static Optional<WriteRules> of(DeclaredMethod method, Catalogue catalogue) {
        return Optional.of(new WriteRules(method, catalogue))
                .filter(rules -> !rules.evicts.isEmpty() || rules.writesThrough());
    }

    boolean writesThrough() {
        return !writes.isEmpty();
    }

    WritePlan plan(Call call) {
        WritePlan plan = new WritePlan(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (EvictRule rule : evicts) {
            if (rule.readsResult()) {
                (rule.cache() == null
                                ? catalogue.everything()
                                : List.of(rule.cache().allEntries(false)))
                        .forEach(eviction -> plan.unknown().add(new Change(eviction)));
            } else {
                List<Change> changes = evictions(rule, call, null);
                plan.evicted().addAll(changes);
                plan.before().addAll(rule.alsoBefore() ? changes : List.of());
            }
        }
        for (WriteRule rule : writes) {
            if (rule.readsResult()) {
                plan.unknown().add(new Change(rule.cache().allEntries(false)));
            } else {
                CacheRef<?> entry = description.writtenEntry(rule.index(), call, null);
                Slot slot = rule.cache().slot(entry);
                if (entry.key().complete()) {
                    plan.written().add(slot);
                } else {
                    plan.evicted().add(new Change(rule.cache().eviction(entry)));
                }
            }
        }
        return plan;
    }

    /**
     * The changes of a call that returned.
     *
     * @param sinceNanos when it first looked at the database; null when its result must not be stored
     */
    List<Change> changes(WritePlan plan, Call call, @Nullable Object result, long token, @Nullable Long sinceNanos) {
        Object value = type.unwrap(result);
        List<Change> changes = new ArrayList<>(plan.evicted());
        for (EvictRule rule : evicts) {
            changes.addAll(rule.readsResult() ? evictions(rule, call, result) : List.of());
        }
        plan.written().forEach(slot -> changes.add(Change.writing(slot, value, token, sinceNanos)));
        for (WriteRule rule : writes) {
            if (rule.readsResult()) {
                CacheRef<?> entry = description.writtenEntry(rule.index(), call, result);
                changes.add(
                        entry.key().complete()
                                ? Change.writing(rule.cache().slot(entry), value, 0, sinceNanos)
                                : new Change(rule.cache().eviction(entry)));
            }
        }
        return changes;
    }

    void reportNoKey(RuntimeException failure) {
        log.warn(
                "A key of {} could not be built from its result, so the whole cache was evicted",
                method.label(),
                failure);
    }

    private List<Change> evictions(EvictRule rule, Call call, @Nullable Object result) {
        List<Eviction> evictions = new ArrayList<>();
        Cache cache = rule.cache();
        if (cache == null) {
            description
                    .evictedTags(rule.index(), call, result)
                    .forEach(tag -> evictions.addAll(catalogue.evictions(tag, rule.allTenants())));
        } else if (rule.allEntries()) {
            evictions.add(cache.allEntries(rule.allTenants()));
        } else {
            for (Object element : rule.each() == null
                    ? Collections.singleton(null)
                    : rule.each().elements(call)) {
                evictions.add(cache.eviction(description.evictedEntry(rule.index(), call, element, result)));
            }
        }
        return evictions.stream().map(Change::new).toList();
    }

    private Cache cache(Class<?> declaredIn, String name) {
        return catalogue.of(
                new Source(declaredIn == void.class ? method.method().getDeclaringClass() : declaredIn, name));
    }
}
