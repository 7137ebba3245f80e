/** Leads a woven call to the right runtime's chain, and checks at start-up that no annotation is silently off. */
@NullMarked
package dev.corral.internal.weave;

import org.jspecify.annotations.NullMarked;
