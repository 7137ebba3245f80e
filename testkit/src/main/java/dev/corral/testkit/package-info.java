/** Redis servers, a TCP relay and child JVMs for the tests, the demo and the benchmarks. */
@NullMarked
package dev.corral.testkit;

import org.jspecify.annotations.NullMarked;
