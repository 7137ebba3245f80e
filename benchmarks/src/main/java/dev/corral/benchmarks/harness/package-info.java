/** Closed-loop load in interleaved rounds, and its report. Knows nothing of Corral or its peers. */
@NullMarked
package dev.corral.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
