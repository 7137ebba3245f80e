/** Turns values into JSON and back by their declared type, so that what comes back equals what went in. */
@NullMarked
package dev.corral.internal.codec;

import org.jspecify.annotations.NullMarked;
