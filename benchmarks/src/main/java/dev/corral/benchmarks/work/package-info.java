/** The values and methods that every contender serves. */
@NullMarked
package dev.corral.benchmarks.work;

import org.jspecify.annotations.NullMarked;
