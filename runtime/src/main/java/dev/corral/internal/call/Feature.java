package dev.corral.internal.call;

import java.util.Optional;

/** Makes the policies for one kind of annotation, and keeps what the declarations of one name share. */
public interface Feature {
    /** The method's policy, if it has the annotation. Never called concurrently. */
    Optional<Policy<?>> policyFor(DeclaredMethod method);
}
