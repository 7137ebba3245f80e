package dev.corral.internal.codec;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A slot with a closed list of classes, as {@code [position in the list, value]}. */
final class ChoiceForm implements Form {
    private final Class<?> declared;
    private final Map<Class<?>, Integer> positions = new HashMap<>();
    private final Form[] forms;

    ChoiceForm(Class<?> declared, List<Class<?>> classes, List<Form> forms) {
        this.declared = declared;
        this.forms = forms.toArray(Form[]::new);
        classes.forEach(type -> positions.put(type, positions.size()));
    }

    @Override
    public void write(Object value, Writing out) {
        Integer position = positions.get(value.getClass());
        if (position == null) {
            value = Entities.loadedTarget(value);
            position =
                    positions.get(value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass());
        }
        if (position == null) {
            throw Refusal.unexpectedClass(value, declared);
        }
        out.choice(position, forms[position], value);
    }

    @Override
    public Object read(Reading in) {
        return in.choice(forms);
    }
}
