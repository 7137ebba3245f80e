/** The libraries that Corral is compared with, each set up for speed as far as its documentation goes. */
@NullMarked
package dev.corral.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
