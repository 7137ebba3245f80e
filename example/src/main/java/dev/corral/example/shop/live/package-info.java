/** Data that the shop keeps in Redis itself, through Spring Data Redis, under keys that Corral builds. */
@NullMarked
package dev.corral.example.shop.live;

import org.jspecify.annotations.NullMarked;
