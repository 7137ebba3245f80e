/** Evicts as rows in the application's database, so that they outlive the JVM that owes them. */
@NullMarked
package dev.corral.internal.outbox;

import org.jspecify.annotations.NullMarked;
