package dev.corral;

import java.util.List;

/**
 * How a warm-up went.
 *
 * @param loaded entries that were loaded
 * @param present entries that the cache already had
 * @param failed entries whose batch threw
 * @param failures the first few of those exceptions
 */
public record WarmUpReport(long loaded, long present, long failed, List<Throwable> failures) {}
