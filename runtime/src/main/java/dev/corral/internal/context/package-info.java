/** What Spring keeps on a caller's thread, read for keys and carried to other threads. */
@NullMarked
package dev.corral.internal.context;

import org.jspecify.annotations.NullMarked;
