/** Turns a checked plan into source files. Nothing here can reject anything. */
@NullMarked
package dev.corral.processor.write;

import org.jspecify.annotations.NullMarked;
