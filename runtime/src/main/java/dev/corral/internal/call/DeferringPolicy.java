package dev.corral.internal.call;

/** A policy that ends a call early, for a worker to make it again later. */
public interface DeferringPolicy<I> extends Policy<I> {
    /** Whether the call now starting is that worker's. It then enters the chain just inside this policy. */
    boolean resumes();

    /** Notes that the call for which {@link #resumes} held has ended. */
    void resumed();
}
