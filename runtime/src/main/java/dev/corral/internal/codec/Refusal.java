package dev.corral.internal.codec;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * Why a value cannot be stored. It gathers the path as it travels up, so a value that is fine pays nothing for paths or
 * for cycle detection: a cycle runs into the depth or size limit,
 * and then shows as an object that is twice on the path.
 */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MAX_STEPS_SHOWN = 24;

    private record Step(Object holder, String name) {}

    private final String reason;
    private final transient Deque<Step> path = new ArrayDeque<>();

    Refusal(String cause, String fix) {
        super(null, null, false, false);
        this.reason = cause + "; " + fix;
    }

    static Refusal tooDeep() {
        return new Refusal("it is nested too deeply", "flatten it");
    }

    static Refusal unexpectedClass(Object value, Class<?> declared) {
        String found = value.getClass().getTypeName();
        return declared.isInstance(value)
                ? new Refusal(
                        found + " is an unlisted subclass of " + declared.getTypeName(),
                        "return the declared class, or list your own subclasses with 'sealed' or @JsonSubTypes")
                : new Refusal(
                        found + " is not the declared " + declared.getTypeName(),
                        "correct the declared type or the unchecked cast that let it in");
    }

    /** Keeps only the class of a foreign exception, whose message may quote the value. */
    static Refusal of(RuntimeException failure) {
        return failure instanceof Refusal refusal
                ? refusal
                : new Refusal(
                        "reading it threw " + failure.getClass().getName(),
                        "return an object that is complete and that no other thread is changing");
    }

    /** Records that the cause lies in the named part of the holder. */
    Refusal within(Object holder, String name) {
        path.addFirst(new Step(holder, name));
        return this;
    }

    String describe(String root) {
        StringBuilder text = new StringBuilder(root);
        Set<Object> holders = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Step step : path) {
            if (!holders.add(step.holder())) {
                return text + ": it is part of a cycle; break the cycle, or return a record without it";
            }
            if (holders.size() <= MAX_STEPS_SHOWN) {
                text.append(holders.size() < MAX_STEPS_SHOWN ? step.name() : "...");
            }
        }
        return text + ": " + reason;
    }
}
