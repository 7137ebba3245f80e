package dev.corral.benchmarks.harness;

/**
 * One line of a comparison. The first is the subject, which all others are compared with.
 *
 * @param target how many times this one's throughput the subject should reach; 0 for no target
 */
public record Contender(String name, Call call, double target) {
    public Contender(String name, Call call) {
        this(name, call, 0);
    }
}
