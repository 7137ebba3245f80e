/** Write-behind: queues calls in a store, and runs them later. */
@NullMarked
package dev.corral.internal.queue;

import org.jspecify.annotations.NullMarked;
