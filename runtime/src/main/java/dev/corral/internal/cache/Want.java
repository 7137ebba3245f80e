package dev.corral.internal.cache;

import dev.corral.internal.codec.CorruptValueException;
import dev.corral.internal.support.Signals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One entry that a call needs, and how far it has got. A plain call has one; a bulk call has one per element. */
final class Want {
    enum Stage {
        READ,
        CLAIM,
        /** The store is out of reach, so callers in this JVM decide among themselves who loads. */
        OUTAGE,
        LOAD,
        WAIT,
        DONE
    }

    final Slot slot;
    final @Nullable Object element;
    /** False when the key does not tell this input from others, or the cache is off. */
    final boolean cacheable;

    /** Whether the method returns a primitive, and so cannot use the null that a bulk method stored. */
    boolean primitive;

    Stage stage;

    @Nullable
    Object value;
    /** Whether the value was loaded for this call, by anyone. */
    boolean missed;
    /** Whether a value loaded without a lease may be stored once the transaction commits. */
    boolean fillAfterCommit;
    /** Whether its load needs one of the cache's origin permits. */
    boolean unprotected;
    /** The version of the stored value that must be replaced: it is corrupt, or due for a refresh. */
    long rejected;
    /** The lease that this call holds, or zero. */
    long lease;
    /** The load that this call runs or waits for, if that is in this JVM. */
    @Nullable
    Load load;

    Signals.@Nullable Watch watch;
    Generations.@Nullable Mark mark;

    /** What is about to be stored. */
    @Nullable
    Payload payload;

    Want(Slot slot, @Nullable Object element, boolean cacheable) {
        this.slot = slot;
        this.element = element;
        this.cacheable = cacheable;
        this.stage = cacheable ? Stage.READ : Stage.LOAD;
    }

    /** The same entry, for a refresh on another thread. */
    Want again() {
        Want again = new Want(slot, element, cacheable);
        again.rejected = rejected;
        return again;
    }

    static List<Want> at(Stage stage, List<Want> wants) {
        return those(wants, want -> want.stage == stage);
    }

    static List<Want> leased(List<Want> wants) {
        return those(wants, want -> want.lease != 0);
    }

    static boolean anyUnprotected(List<Want> wants) {
        return !those(wants, want -> want.unprotected).isEmpty();
    }

    private static List<Want> those(List<Want> wants, Predicate<Want> wanted) {
        if (wants.size() == 1) {
            return wanted.test(wants.get(0)) ? wants : List.of();
        }
        List<Want> found = new ArrayList<>();
        for (Want want : wants) {
            if (wanted.test(want)) {
                found.add(want);
            }
        }
        return found;
    }

    /** Finishes with a stored or shared value, unless it is of no use here. */
    boolean decode(byte[] bytes, int offset, int length) {
        if (length == 0 && primitive) {
            return false;
        }
        try {
            finish(slot.cache.decode(bytes, offset, length));
            return true;
        } catch (CorruptValueException reported) {
            return false;
        }
    }

    boolean decode(Entry entry) {
        return decode(entry.bytes(), entry.offset(), entry.length());
    }

    void finish(@Nullable Object found) {
        value = found;
        stage = Stage.DONE;
    }
}
