/** Rate limits: who is admitted, who waits and who is refused. */
@NullMarked
package dev.corral.internal.limit;

import org.jspecify.annotations.NullMarked;
