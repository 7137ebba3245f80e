package dev.corral.keys;

/**
 * The part of a Redis key that a template produced.
 *
 * @param text escaped and well-formed, so that its UTF-8 bytes are as distinct as the inputs; empty for no key
 * @param complete false when the text does not tell this input from others, such as an object whose id is null; such a
 *     call is not cached, while locks and limits use the coarser text
 */
public record Key(String text, boolean complete) {
    /** The key of a declaration that has no placeholders or text. */
    public static final Key NONE = new Key("", true);

    /** Stands for an iterable that may give its elements only once. */
    public static final String UNREAD = "[?]";

    /**
     * Whether an input was left unread, so that the key it really has, and under which entries may exist, is unknown.
     */
    public boolean unread() {
        return !complete && text.contains(UNREAD);
    }
}
