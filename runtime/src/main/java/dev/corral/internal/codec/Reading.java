package dev.corral.internal.codec;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * The state of one decoding.
 *
 * <p>An entity may refer back to one whose fields are not all set yet. Hashing or comparing it then would misplace it,
 * so a set or map that holds such a reference is filled only once the outermost entity is whole.
 */
final class Reading {
    final JsonParser json;
    private final int jsonBytes;
    private final List<Object> entities = new ArrayList<>();
    private final List<Runnable> postponed = new ArrayList<>();
    private int unfinishedEntities;
    private int references;

    Reading(JsonParser json, int jsonBytes) {
        this.json = json;
        this.jsonBytes = jsonBytes;
    }

    static void require(boolean condition) {
        if (!condition) {
            throw new IllegalStateException("the JSON does not fit the declared type");
        }
    }

    @Nullable
    Object next(Form form) {
        return value(json.nextToken(), form);
    }

    private @Nullable Object value(JsonToken token, Form form) {
        if (token == JsonToken.VALUE_STRING && form == Scalars.STRING) {
            return json.getString();
        }
        return token == JsonToken.VALUE_NULL ? null : form.read(this);
    }

    /** Reads the rest of the current JSON array into an ArrayList, with the two forms in turn. */
    List<@Nullable Object> rest(Form even, Form odd) {
        List<@Nullable Object> values = new ArrayList<>();
        for (JsonToken token = json.nextToken(); token != JsonToken.END_ARRAY; token = json.nextToken()) {
            values.add(value(token, (values.size() & 1) == 0 ? even : odd));
        }
        return values;
    }

    int nextInt() {
        json.nextToken();
        return json.getIntValue();
    }

    long nextLong() {
        json.nextToken();
        return json.getLongValue();
    }

    /** Reads {@code [position, value]} with the form at that position. */
    Object choice(Form[] forms) {
        startArray();
        Form form = forms[nextInt()];
        json.nextToken();
        Object value = form.read(this);
        endArray();
        return value;
    }

    /** Reads a count of values to come, which cannot exceed the bytes that hold them. */
    int nextLength() {
        int length = nextInt();
        require(length <= jsonBytes);
        return length;
    }

    String string() {
        require(json.hasToken(JsonToken.VALUE_STRING));
        return json.getString();
    }

    void startArray() {
        require(json.isExpectedStartArrayToken());
    }

    void endArray() {
        require(json.nextToken() == JsonToken.END_ARRAY);
    }

    void startEntity(Object entity) {
        entities.add(entity);
        unfinishedEntities++;
    }

    void endEntity() {
        if (--unfinishedEntities == 0) {
            fillPostponedSince(0);
        }
    }

    Object entity(int number) {
        references++;
        return entities.get(number);
    }

    int references() {
        return references;
    }

    /** Fills a set or map now, or later if a reference among its members may lead to an unfinished entity. */
    void fill(int referencesBeforeMembers, Runnable filling) {
        if (unfinishedEntities > 0 && references != referencesBeforeMembers) {
            postponed.add(filling);
        } else {
            filling.run();
        }
    }

    int postponed() {
        return postponed.size();
    }

    void fillPostponedSince(int mark) {
        if (postponed.size() > mark) {
            List<Runnable> due = postponed.subList(mark, postponed.size());
            due.forEach(Runnable::run);
            due.clear();
        }
    }
}
