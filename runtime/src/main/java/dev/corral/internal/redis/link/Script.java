package dev.corral.internal.redis.link;

import java.util.Arrays;

/**
 * One atomic step in Lua.
 *
 * <p>A step is written as if it ran alone. It sees {@code KEYS}, {@code ARGV}, {@code NOW} (Redis's time in
 * microseconds) and {@code signal(message)}, which publishes on the namespace's channel and never fails. Steps that
 * share a batch see the same {@code NOW}, and the same two tables, so none may keep or return those. A library may
 * assign a function to {@code FINISH}, which runs after the last step; its error fails them all.
 */
public final class Script {
    final Bundle bundle;
    /** Its number in the bundle. */
    final int number;

    private final String name;

    Script(Bundle bundle, int number, String name) {
        this.bundle = bundle;
        this.number = number;
        this.name = name;
    }

    /** A step in a bundle of its own. The last file is the step, and those before it are libraries. */
    public static Script load(String... files) {
        return new Bundle(Arrays.copyOf(files, files.length - 1)).add(files[files.length - 1]);
    }

    @Override
    public String toString() {
        return name;
    }
}
