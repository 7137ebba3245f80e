package dev.corral.internal.codec;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The state of one encoding. */
final class Writing {
    final JsonWriter json;
    private @Nullable IdentityHashMap<Object, Integer> entities;

    Writing(JsonWriter json) {
        this.json = json;
    }

    void value(Form form, @Nullable Object value) {
        if (value == null) {
            json.writeNull();
        } else if (form == Scalars.STRING && value instanceof String text) {
            // The commonest form by far is spared two calls that the compiler cannot inline.
            json.writeString(text);
        } else {
            form.write(value, this);
        }
    }

    void choice(int position, Form form, Object value) {
        json.writeStartArray().writeNumber(position);
        form.write(value, this);
        json.writeEndArray();
    }

    /** Numbers entities in the order met. Returns the number of one that was met before, else null. */
    @Nullable
    Integer meet(Object entity) {
        if (entities == null) {
            entities = new IdentityHashMap<>();
        }
        return entities.putIfAbsent(entity, entities.size());
    }
}
