/** Reads annotations, templates and types from the compiler. */
@NullMarked
package dev.corral.processor.read;

import org.jspecify.annotations.NullMarked;
