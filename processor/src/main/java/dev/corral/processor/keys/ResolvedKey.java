package dev.corral.processor.keys;

import dev.corral.processor.model.KeyPart;
import dev.corral.processor.read.Template;
import java.util.ArrayList;
import java.util.List;

/** A template, and what each of its placeholders reads. */
public record ResolvedKey(Template template, List<KeyPart.Value> values) {
    public static List<List<KeyPart>> partsOf(List<ResolvedKey> keys) {
        List<List<KeyPart>> parts = new ArrayList<>();
        for (ResolvedKey key : keys) {
            parts.add(key.parts());
        }
        return parts;
    }

    public List<KeyPart> parts() {
        List<KeyPart> parts = new ArrayList<>();
        for (int i = 0; i < template.texts().size(); i++) {
            if (!template.texts().get(i).isEmpty()) {
                parts.add(new KeyPart.Text(template.texts().get(i)));
            }
            if (i < values.size()) {
                parts.add(values.get(i));
            }
        }
        return parts;
    }

    /** Equal for keys that give equal texts for equal values: {@code shop:{whole number}}. */
    public String shape() {
        StringBuilder shape = new StringBuilder(template.texts().get(0));
        for (int i = 0; i < values.size(); i++) {
            KeyPart.Value value = values.get(i);
            shape.append('{')
                    .append(value.projection().type().shape())
                    .append(value.hashed() ? "|hash}" : "}")
                    .append(template.texts().get(i + 1));
        }
        return shape.toString();
    }

    /** The template and its shape, for messages. */
    @Override
    public String toString() {
        String source = template.toString();
        return source.isEmpty()
                ? "empty"
                : "\"" + source + "\""
                        + (values.isEmpty()
                                ? ""
                                : " (" + shape().replaceAll("\\b(?:[a-z]\\w*\\.)+(?=[A-Z])", "") + ")");
    }
}
