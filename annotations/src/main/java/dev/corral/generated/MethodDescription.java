package dev.corral.generated;

import dev.corral.keys.CacheRef;
import dev.corral.keys.Key;
import dev.corral.keys.LimitRef;
import dev.corral.keys.LockRef;
import dev.corral.keys.TagRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The compiled templates and method names of one annotated method. Numbers and durations are not here: the runtime
 * reads them from the annotations.
 *
 * <p>An {@code index} counts the method's annotations of that kind in source order. An {@code element} is one element
 * of the {@code each} parameter, and null without one. A {@code result} is what the method returned, or what its future
 * completed with. The runtime asks only for what the annotations declare.
 */
public interface MethodDescription {
    /** The name and erased parameter types as {@link Class#getTypeName} spells them: {@code find(long,a.B$C[])}. */
    String signature();

    /**
     * Every non-empty {@code key}, {@code tags}, {@code cost} and {@code CacheKey} value that the method states.
     * They expose a description that is older than its class.
     */
    List<String> templates();

    /** Whether a template calls a method, as {@code {region()}} does, and so may depend on the caller's thread. */
    default boolean callsMethods() {
        return false;
    }

    /** The position of the parameter with this name, for the names that an {@code each} uses. */
    default int parameter(String name) {
        throw undeclared();
    }

    /** The entry of {@code StampedeSafe}. */
    default CacheRef<?> entry(Inputs in, @Nullable Object element) {
        throw undeclared();
    }

    /** The types in the key and tags of {@code StampedeSafe}, for {@link KeyShapes#conflict}. */
    default String entryShape() {
        throw undeclared();
    }

    /** Calls {@code condition}. */
    default boolean condition(Inputs in) throws Throwable {
        throw undeclared();
    }

    /** Calls {@code unless}; for a bulk method, with one value of its map. */
    default boolean unless(Inputs in, @Nullable Object result) throws Throwable {
        throw undeclared();
    }

    /** Whether this {@code Evict} has a template that reads the result. */
    default boolean evictReadsResult(int index) {
        return false;
    }

    /** The entry of an {@code Evict} by key. Its tags are empty. */
    default CacheRef<?> evictedEntry(int index, Inputs in, @Nullable Object element, @Nullable Object result) {
        throw undeclared();
    }

    /** The tags of an {@code Evict} by tag. */
    default List<TagRef> evictedTags(int index, Inputs in, @Nullable Object result) {
        throw undeclared();
    }

    /** Whether this {@code WriteThrough} has a key that reads the result. */
    default boolean writeReadsResult(int index) {
        return false;
    }

    /** The entry of a {@code WriteThrough}, with the tags that the cached method gives that entry. */
    default CacheRef<?> writtenEntry(int index, Inputs in, @Nullable Object result) {
        throw undeclared();
    }

    /** The lock of {@code DistributedLock}. */
    default LockRef lock(Inputs in) {
        throw undeclared();
    }

    /** The key of {@code DistributedLock}, with each placeholder replaced by its type. */
    default String lockShape() {
        throw undeclared();
    }

    /** The budget of a {@code RateLimited}. */
    default LimitRef limit(int index, Inputs in) {
        throw undeclared();
    }

    /** The types in the key of a {@code RateLimited}, for {@link KeyShapes#conflict}. */
    default String limitShape(int index) {
        throw undeclared();
    }

    /** The cost of a {@code RateLimited}; negative when a placeholder meets a null. */
    default long cost(int index, Inputs in) {
        return 1;
    }

    /** The ordering key of {@code WriteBehind}. */
    default Key queueKey(Inputs in) {
        throw undeclared();
    }

    /** Calls the {@code fallback} with this name. Null for a {@code void} one. */
    default @Nullable Object fallback(String name, Inputs in) throws Throwable {
        throw undeclared();
    }

    private IllegalStateException undeclared() {
        return MethodTable.outdated(signature());
    }
}
