/** Measures Corral beside its peers. Each suite is one class; {@code ./dev bench} runs them. */
@NullMarked
package dev.corral.benchmarks;

import org.jspecify.annotations.NullMarked;
