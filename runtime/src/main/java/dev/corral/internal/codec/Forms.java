package dev.corral.internal.codec;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;

/**
 * Walks one value type and builds its forms. It notes each thing that decides the JSON as it goes, in a fixed order;
 * the digest of those notes is the type's fingerprint.
 */
final class Forms {
    /** Opens every fingerprint. Raise it with any change to what a form writes. */
    private static final String FORMAT = "1";

    private static final int MAX_TYPE_SIZE = 64;
    private static final int MAX_TYPES = 10_000;

    /** Stands for a form inside its own definition. */
    private static final class Recursion implements Form {
        private @Nullable Form target;

        @Override
        public void write(Object value, Writing out) {
            Objects.requireNonNull(target).write(value, out);
        }

        @Override
        public Object read(Reading in) {
            return Objects.requireNonNull(target).read(in);
        }
    }

    private final Map<Declared, Form> built = new HashMap<>();
    private final StringBuilder notes = new StringBuilder(FORMAT);
    private final Deque<String> path = new ArrayDeque<>();

    /** The form of a part that the path reaches by the given step. */
    Form of(String step, Declared type) {
        path.addLast(step);
        if (type.size() > MAX_TYPE_SIZE || built.size() > MAX_TYPES) {
            throw unsupported("the generic type grows without end", "let it refer to itself with the same arguments");
        }
        note(type.print(Class::getTypeName));
        Form form = built.get(type);
        if (form == null) {
            Recursion recursion = new Recursion();
            built.put(type, recursion);
            note("{");
            form = build(type);
            note("}");
            recursion.target = form;
            built.put(type, form);
        }
        path.removeLast();
        return form;
    }

    void note(String fact) {
        notes.append(' ').append(fact);
    }

    long fingerprint() {
        try {
            byte[] text = notes.toString().getBytes(StandardCharsets.UTF_8);
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(text))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    IllegalArgumentException unsupported(String cause, String fix) {
        return new IllegalArgumentException(String.join("", path) + ": " + cause + "; " + fix);
    }

    private Form build(Declared type) {
        Class<?> raw = type.raw();
        List<Class<?>> implementations = LibraryForms.implementationsOf(raw);
        if (implementations != null) {
            return choice(type, implementations);
        }
        if (OpenForm.SLOTS.contains(raw)) {
            return new OpenForm(raw);
        }
        if (ContainerKind.canFill(raw)) {
            return container(type);
        }
        if (raw.isPrimitive() || raw.isArray()) {
            return exact(type);
        }
        List<Class<?>> classes = Subtypes.of(raw);
        return classes.isEmpty() || classes.equals(List.of(raw)) ? exact(type) : choice(type, classes);
    }

    private Form choice(Declared slot, List<Class<?>> classes) {
        List<Form> forms = classes.stream()
                .map(type -> type == slot.raw() ? exact(slot) : subtype(slot.narrowTo(type)))
                .toList();
        return new ChoiceForm(slot.raw(), classes, forms);
    }

    private Form subtype(Declared type) {
        String step = "(" + type.raw().getSimpleName() + ")";
        ScalarForm<?> scalar = Scalars.find(type.raw());
        return scalar != null ? scalar : of(step, type);
    }

    private Form container(Declared type) {
        Declared key = type.argument(0);
        if (!Map.class.isAssignableFrom(type.raw())) {
            Form element = of("[]", key);
            return new ContainerForm(type.raw(), key.raw(), element, element);
        }
        // The one supported map that is not the JDK's has a single argument, and strings for keys.
        boolean stringKeys = !Fields.belongsToJdk(type.raw());
        Form keys = of("[].key", stringKeys ? Declared.of(String.class) : key);
        return new ContainerForm(type.raw(), key.raw(), keys, of("[].value", type.argument(stringKeys ? 0 : 1)));
    }

    /** The form of this very class, whatever subclasses it has. */
    private Form exact(Declared type) {
        Class<?> raw = type.raw();
        Form scalar = Scalars.find(ClassUtils.resolvePrimitiveIfNecessary(raw));
        if (scalar != null) {
            return scalar;
        }
        if (raw.isArray()) {
            return new ArrayForm(raw, of("[]", type.argument(0)));
        }
        if (raw.isEnum()) {
            for (Object constant : raw.getEnumConstants()) {
                note(((Enum<?>) constant).name());
            }
            return new EnumForm(raw);
        }
        Form library = new LibraryForms(part -> of("", part)).find(type);
        return library != null ? library : new ClassForms(this).of(type);
    }
}
