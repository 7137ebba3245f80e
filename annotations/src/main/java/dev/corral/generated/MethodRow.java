package dev.corral.generated;

import dev.corral.keys.CacheRef;
import dev.corral.keys.Key;
import dev.corral.keys.LimitRef;
import dev.corral.keys.LockRef;
import dev.corral.keys.TagRef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One method of a {@link MethodTable}. The table's constructor fills it in through the {@code with} methods, each of
 * which answers the question of its name. A {@code number} is a case of the table's switches.
 */
public final class MethodRow implements MethodDescription {
    private record Case(int number, String shape, boolean readsResult) {
        Case(int number) {
            this(number, "", false);
        }
    }

    private static final @Nullable Case[] NONE = {};

    private final MethodTable table;
    private final String signature;
    private final List<String> templates = new ArrayList<>();
    private final Map<String, Integer> parameters = new HashMap<>();
    private final Map<String, Case> fallbacks = new HashMap<>();
    private boolean callsMethods;
    private @Nullable Case entry;
    private @Nullable Case condition;
    private @Nullable Case unless;
    private @Nullable Case lock;
    private @Nullable Case queueKey;
    private @Nullable Case[] evictedEntries = NONE;
    private @Nullable Case[] evictedTags = NONE;
    private @Nullable Case[] writtenEntries = NONE;
    private @Nullable Case[] limits = NONE;
    private @Nullable Case[] costs = NONE;

    MethodRow(MethodTable table, String signature) {
        this.table = table;
        this.signature = signature;
    }

    @Override
    public String signature() {
        return signature;
    }

    public MethodRow withTemplate(String template) {
        templates.add(template);
        return this;
    }

    @Override
    public List<String> templates() {
        return List.copyOf(templates);
    }

    public MethodRow withMethodCalls() {
        callsMethods = true;
        return this;
    }

    @Override
    public boolean callsMethods() {
        return callsMethods;
    }

    public MethodRow withParameter(String name, int position) {
        parameters.put(name, position);
        return this;
    }

    @Override
    public int parameter(String name) {
        return declared(parameters.get(name));
    }

    public MethodRow withEntry(int number, String shape) {
        entry = new Case(number, shape, false);
        return this;
    }

    @Override
    public CacheRef<?> entry(Inputs in, @Nullable Object element) {
        return table.entry(declared(entry).number(), in, in.arguments(), element);
    }

    @Override
    public String entryShape() {
        return declared(entry).shape();
    }

    public MethodRow withCondition(int number) {
        condition = new Case(number);
        return this;
    }

    @Override
    public boolean condition(Inputs in) throws Throwable {
        return (Boolean) Objects.requireNonNull(call(condition, in, null), "condition returned null");
    }

    public MethodRow withUnless(int number) {
        unless = new Case(number);
        return this;
    }

    @Override
    public boolean unless(Inputs in, @Nullable Object result) throws Throwable {
        return (Boolean) Objects.requireNonNull(call(unless, in, result), "unless returned null");
    }

    public MethodRow withEvictedEntry(int number, int index, boolean readsResult) {
        evictedEntries = put(evictedEntries, index, new Case(number, "", readsResult));
        return this;
    }

    @Override
    public CacheRef<?> evictedEntry(int index, Inputs in, @Nullable Object element, @Nullable Object result) {
        return (CacheRef<?>) build(at(evictedEntries, index), in, element, result);
    }

    public MethodRow withEvictedTags(int number, int index, boolean readsResult) {
        evictedTags = put(evictedTags, index, new Case(number, "", readsResult));
        return this;
    }

    @Override
    @SuppressWarnings("unchecked") // The processor gave this case a builder of that type.
    public List<TagRef> evictedTags(int index, Inputs in, @Nullable Object result) {
        return (List<TagRef>) build(at(evictedTags, index), in, null, result);
    }

    @Override
    public boolean evictReadsResult(int index) {
        return readsResult(at(evictedEntries, index)) || readsResult(at(evictedTags, index));
    }

    public MethodRow withWrittenEntry(int number, int index, boolean readsResult) {
        writtenEntries = put(writtenEntries, index, new Case(number, "", readsResult));
        return this;
    }

    @Override
    public CacheRef<?> writtenEntry(int index, Inputs in, @Nullable Object result) {
        return (CacheRef<?>) build(at(writtenEntries, index), in, null, result);
    }

    @Override
    public boolean writeReadsResult(int index) {
        return readsResult(at(writtenEntries, index));
    }

    public MethodRow withLock(int number, String shape) {
        lock = new Case(number, shape, false);
        return this;
    }

    @Override
    public LockRef lock(Inputs in) {
        return (LockRef) build(lock, in, null, null);
    }

    @Override
    public String lockShape() {
        return declared(lock).shape();
    }

    public MethodRow withLimit(int number, int index, String shape) {
        limits = put(limits, index, new Case(number, shape, false));
        return this;
    }

    @Override
    public LimitRef limit(int index, Inputs in) {
        return (LimitRef) build(at(limits, index), in, null, null);
    }

    @Override
    public String limitShape(int index) {
        return declared(at(limits, index)).shape();
    }

    public MethodRow withCost(int number, int index) {
        costs = put(costs, index, new Case(number));
        return this;
    }

    @Override
    public long cost(int index, Inputs in) {
        Case cost = at(costs, index);
        return cost == null ? MethodDescription.super.cost(index, in) : (Long) build(cost, in, null, null);
    }

    public MethodRow withQueueKey(int number) {
        queueKey = new Case(number);
        return this;
    }

    @Override
    public Key queueKey(Inputs in) {
        return (Key) build(queueKey, in, null, null);
    }

    public MethodRow withFallback(int number, String name) {
        fallbacks.put(name, new Case(number));
        return this;
    }

    @Override
    public @Nullable Object fallback(String name, Inputs in) throws Throwable {
        return call(fallbacks.get(name), in, null);
    }

    private Object build(@Nullable Case answer, Inputs in, @Nullable Object element, @Nullable Object result) {
        return table.build(declared(answer).number(), in, in.arguments(), element, result);
    }

    private @Nullable Object call(@Nullable Case answer, Inputs in, @Nullable Object result) throws Throwable {
        return table.call(declared(answer).number(), in, in.arguments(), result);
    }

    private <T> T declared(@Nullable T answer) {
        if (answer == null) {
            throw MethodTable.outdated(signature);
        }
        return answer;
    }

    private static boolean readsResult(@Nullable Case answer) {
        return answer != null && answer.readsResult();
    }

    private static @Nullable Case at(@Nullable Case[] cases, int index) {
        return index < cases.length ? cases[index] : null;
    }

    private static @Nullable Case[] put(@Nullable Case[] cases, int index, Case answer) {
        @Nullable Case[] longer = Arrays.copyOf(cases, Math.max(cases.length, index + 1));
        longer[index] = answer;
        return longer;
    }
}
