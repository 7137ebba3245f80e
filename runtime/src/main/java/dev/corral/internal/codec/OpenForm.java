package dev.corral.internal.codec;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.core.JsonToken;

/**
 * A slot such as {@code Object}, which may hold any scalar, collection or map. Strings, booleans and integers are plain
 * JSON; the rest is {@code [position in the table, value]}.
 */
final class OpenForm implements Form {
    static final Set<Class<?>> SLOTS =
            Set.of(Object.class, Number.class, Serializable.class, Comparable.class, CharSequence.class);

    private static final int COLLECTION = 0;
    private static final int MAP = 1;

    private final Class<?> declared;
    private final Map<Class<?>, Integer> scalarPositions = new HashMap<>();
    private final Form[] forms;

    OpenForm(Class<?> declared) {
        this.declared = declared;
        Form member = declared == Object.class ? this : new OpenForm(Object.class);
        List<Form> table = new ArrayList<>();
        table.add(COLLECTION, new ContainerForm(Collection.class, Object.class, member, member));
        table.add(MAP, new ContainerForm(Map.class, Object.class, member, member));
        for (ScalarForm<?> scalar : Scalars.ALL) {
            scalarPositions.put(scalar.type(), table.size());
            table.add(scalar);
        }
        this.forms = table.toArray(Form[]::new);
    }

    @Override
    public void write(Object value, Writing out) {
        if (!declared.isInstance(value)) {
            throw Refusal.unexpectedClass(value, declared);
        }
        if (value instanceof String text) {
            out.json.writeString(text);
        } else if (value instanceof Integer number) {
            out.json.writeNumber(number.intValue());
        } else if (value instanceof Boolean flag) {
            out.json.writeBoolean(flag);
        } else {
            int position = positionOf(value);
            out.choice(position, forms[position], value);
        }
    }

    private int positionOf(Object value) {
        Integer scalar = scalarPositions.get(value.getClass());
        if (scalar != null) {
            return scalar;
        }
        if (value instanceof Map<?, ?>) {
            return MAP;
        }
        if (value instanceof Collection<?>) {
            return COLLECTION;
        }
        throw new Refusal(
                "a slot declared as " + declared.getSimpleName() + " can hold scalars, collections and maps, but not "
                        + value.getClass().getTypeName(),
                "declare the slot's real type");
    }

    @Override
    public Object read(Reading in) {
        JsonToken token = in.json.currentToken();
        return declared.cast(
                switch (token) {
                    case VALUE_STRING -> in.json.getString();
                    case VALUE_NUMBER_INT -> in.json.getIntValue();
                    case VALUE_TRUE, VALUE_FALSE -> token == JsonToken.VALUE_TRUE;
                    default -> in.choice(forms);
                });
    }
}
