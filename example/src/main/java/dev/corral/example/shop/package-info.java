/** A small shop that runs on any number of JVMs. Start with {@link dev.corral.example.shop.Catalog}. */
@NullMarked
package dev.corral.example.shop;

import org.jspecify.annotations.NullMarked;
