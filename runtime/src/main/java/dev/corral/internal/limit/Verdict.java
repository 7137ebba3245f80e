package dev.corral.internal.limit;

import java.util.Arrays;

/** A store's answer to the demands of one call. */
public final class Verdict {
    /** Every permit was taken. */
    public static final Verdict ADMITTED = new Verdict(new long[0]);

    private final long[] waitMicros;

    private Verdict(long[] waitMicros) {
        this.waitMicros = waitMicros;
    }

    /** Takes how long each demand must wait, in order. The call is admitted when none must. */
    public static Verdict of(long[] waitMicros) {
        return Arrays.stream(waitMicros).allMatch(wait -> wait == 0) ? ADMITTED : new Verdict(waitMicros);
    }

    public boolean admitted() {
        return waitMicros.length == 0;
    }

    /** How long until this demand's budget has its permits; zero if it has them now. */
    public long waitMicros(int demand) {
        return admitted() ? 0 : waitMicros[demand];
    }

    /** The demand of a refused call that must wait longest. */
    int slowest() {
        int slowest = 0;
        for (int demand = 1; demand < waitMicros.length; demand++) {
            if (waitMicros[demand] > waitMicros[slowest]) {
                slowest = demand;
            }
        }
        return slowest;
    }

    /** The same refusal, that much later. */
    Verdict after(long micros) {
        long[] left = new long[waitMicros.length];
        for (int demand = 0; demand < left.length; demand++) {
            left[demand] = Math.max(0, waitMicros[demand] - micros);
        }
        return new Verdict(left);
    }
}
