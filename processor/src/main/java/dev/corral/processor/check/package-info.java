/** Finds every problem in a class's declarations, and plans the code for a class that has none. */
@NullMarked
package dev.corral.processor.check;

import org.jspecify.annotations.NullMarked;
