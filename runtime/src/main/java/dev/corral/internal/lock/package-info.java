/** Distributed locks: waiting, holding, and ending with the transaction. */
@NullMarked
package dev.corral.internal.lock;

import org.jspecify.annotations.NullMarked;
