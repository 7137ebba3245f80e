package dev.corral.internal.spring.beans;

import dev.corral.internal.call.MethodChain;
import dev.corral.internal.weave.Handoff;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One method of one proxy.
 *
 * @param chains outermost first; more than one where an interface and its implementation are both annotated
 * @param target null where only the proxy implements the annotated interface, as with a repository
 * @param handoff null where the method that runs is not woven
 */
record ProxiedMethod(
        List<MethodChain> chains,
        @Nullable Object target,
        @Nullable Handoff handoff,
        boolean movable,
        boolean ownsThread) {}
