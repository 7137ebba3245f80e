/** Runs the shop on three JVMs and counts what happens: {@code ./dev demo} and {@code ./dev drill}. */
@NullMarked
package dev.corral.example.demo;

import org.jspecify.annotations.NullMarked;
