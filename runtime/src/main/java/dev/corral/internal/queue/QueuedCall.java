package dev.corral.internal.queue;

/**
 * A call as a store keeps it.
 *
 * @param format how the other fields are to be read
 * @param key calls with equal keys run in order
 * @param tenant empty for none
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record QueuedCall(String format, String key, String method, String tenant, byte[] arguments) {
    /** The format that this release writes, and the only one that it reads. */
    public static final String FORMAT = "1";

    boolean readable() {
        return format.equals(FORMAT);
    }
}
