package dev.corral.processor.model;

import java.util.ArrayList;
import java.util.List;

/**
 * One static method of a {@code Keys} class.
 *
 * @param name the cache's, lock's, limit's, tag's or method's name
 * @param owner the class that declares the cache, lock or limit
 * @param template the key as the user wrote it
 * @param inputs what the templates read: parameters in the method's order, then the rest
 */
public record Builder(
        Kind kind,
        String name,
        JavaType owner,
        JavaType valueType,
        String template,
        List<KeyPart> key,
        List<List<KeyPart>> tags,
        List<Input> inputs) {

    public enum Kind {
        CACHE,
        LOCK,
        LIMIT,
        TAG,
        APP_KEY,
        GLOBAL_APP_KEY,
        EVICTED_ENTRY,
        EVICTED_TAGS,
        WRITTEN_ENTRY,
        QUEUE,
        COST
    }

    /** A builder with neither a value type nor tags. */
    public static Builder of(Kind kind, String name, JavaType owner, String template, List<KeyPart> key) {
        return new Builder(kind, name, owner, JavaType.ANY, template, key, List.of(), with(List.of(), key));
    }

    public Builder holding(JavaType value) {
        return new Builder(kind, name, owner, value, template, key, tags, inputs);
    }

    public Builder tagged(List<List<KeyPart>> allTags) {
        List<Input> read = inputs;
        for (List<KeyPart> tag : allTags) {
            read = with(read, tag);
        }
        return new Builder(kind, name, owner, valueType, template, key, allTags, read);
    }

    public boolean reads(Input.Origin origin) {
        for (Input input : inputs) {
            if (input.origin() == origin) {
                return true;
            }
        }
        return false;
    }

    public boolean readsResult() {
        return reads(Input.Origin.RESULT) || reads(Input.Origin.UNWRAPPED_RESULT);
    }

    public boolean callsMethod() {
        return reads(Input.Origin.METHOD) || reads(Input.Origin.STATIC_METHOD);
    }

    private static List<Input> with(List<Input> known, List<KeyPart> parts) {
        List<Input> inputs = new ArrayList<>(known);
        for (KeyPart part : parts) {
            if (part instanceof KeyPart.Reading reading && reading.input().indexIn(inputs) < 0) {
                int place = inputs.size();
                while (place > 0 && reading.input().precedes(inputs.get(place - 1))) {
                    place--;
                }
                inputs.add(place, reading.input());
            }
        }
        return inputs;
    }
}
