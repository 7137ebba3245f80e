package dev.corral.benchmarks.harness;

import java.math.BigDecimal;
import java.math.MathContext;

/** Figures to three digits, which is more than a shared machine can repeat. */
public final class Units {
    private Units() {}

    public static String count(double value) {
        if (value >= 1e6) {
            return plain(value / 1e6) + "M";
        }
        return value >= 1e3 ? plain(value / 1e3) + "k" : plain(value);
    }

    public static String nanos(double value) {
        if (value >= 1e6) {
            return value >= 1e9 ? plain(value / 1e9) + " s" : plain(value / 1e6) + " ms";
        }
        return value >= 1e3 ? plain(value / 1e3) + " us" : plain(value) + " ns";
    }

    public static String times(double value) {
        return plain(value) + "x";
    }

    public static String plain(double value) {
        if (!Double.isFinite(value)) {
            return "n/a";
        }
        return BigDecimal.valueOf(Math.round(value * 1000), 3)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
