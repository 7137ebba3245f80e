package dev.corral.processor.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One static method of a {@code Keys} class.
 *
 * @param name the cache's, lock's, limit's, tag's or method's name
 * @param owner the class that declares the cache, lock or limit
 * @param template the key as the user wrote it
 */
public record Builder(
        Kind kind,
        String name,
        JavaType owner,
        JavaType valueType,
        String template,
        List<KeyPart> key,
        List<List<KeyPart>> tags) {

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
        return new Builder(kind, name, owner, JavaType.ANY, template, key, List.of());
    }

    /** What the templates read: parameters in the method's order, then the rest. */
    public List<Input> inputs() {
        List<Input> inputs = new ArrayList<>();
        addInputs(key, inputs);
        tags.forEach(tag -> addInputs(tag, inputs));
        inputs.sort(Comparator.comparingInt(input -> input.position() < 0 ? Integer.MAX_VALUE : input.position()));
        return inputs;
    }

    private static void addInputs(List<KeyPart> parts, List<Input> inputs) {
        for (KeyPart part : parts) {
            Input input = part instanceof KeyPart.Value value
                    ? value.input()
                    : part instanceof KeyPart.Guard guard ? guard.input() : null;
            if (input != null && !inputs.contains(input)) {
                inputs.add(input);
            }
        }
    }
}
