/** Resolves templates against Java types: what each placeholder reads, and how that is written. */
@NullMarked
package dev.corral.processor.keys;

import org.jspecify.annotations.NullMarked;
