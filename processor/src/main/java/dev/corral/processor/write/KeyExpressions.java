package dev.corral.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.corral.generated.KeyGroups;
import dev.corral.generated.KeyText;
import dev.corral.processor.model.Input;
import dev.corral.processor.model.KeyPart;
import dev.corral.processor.model.KeyType;
import dev.corral.processor.model.Layout;
import dev.corral.processor.model.Projection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Writes the string expression of a template, and one private method for each type that holds other values. */
final class KeyExpressions {
    static final ClassName TEXT = ClassName.get(KeyText.class);
    private static final ClassName GROUPS = ClassName.get(KeyGroups.class);
    private static final String DATA = "org.springframework.data.domain";

    private final Map<String, Layout> layouts;
    private final Identifiers identifiers;
    private final Map<String, String> helperNames = new HashMap<>();
    private final List<MethodSpec> helpers = new ArrayList<>();

    KeyExpressions(Map<String, Layout> layouts, Identifiers identifiers) {
        this.layouts = layouts;
        this.identifiers = identifiers;
    }

    List<MethodSpec> helpers() {
        return helpers;
    }

    CodeBlock text(List<KeyPart> parts, Function<Input, String> names) {
        List<CodeBlock> terms = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            KeyPart part = parts.get(i);
            if (part instanceof KeyPart.Text text) {
                terms.add(CodeBlock.of("$S", text.text()));
            } else if (part instanceof KeyPart.Value value) {
                terms.add(separated(value(value, names), parts.subList(i + 1, parts.size()), value.hashTag()));
            } else if (part instanceof KeyPart.Guard guard) {
                terms.add(walk(
                        names.apply(guard.input()),
                        false,
                        guard.accessors(),
                        left -> "\"\"",
                        object -> CodeBlock.of(
                                "$T.exactly($T.class, $L)",
                                GROUPS,
                                TypeNames.of(guard.known().erased()),
                                object)));
            }
        }
        return terms.isEmpty()
                ? CodeBlock.of("\"\"")
                : terms.size() == 1 ? terms.get(0) : CodeBlock.join(terms, "$W+ ");
    }

    CodeBlock value(KeyPart.Value value, Function<Input, String> names) {
        CodeBlock text = project(
                names.apply(value.input()), value.projection(), value.input().origin() == Input.Origin.SELF);
        CodeBlock shown = value.hashed() ? CodeBlock.of("$T.hash($L)", TEXT, text) : text;
        return value.hashTag() ? CodeBlock.of("\"{\" + $L + \"}\"", shown) : shown;
    }

    /** The number that a placeholder names, or -1 when it meets a null. */
    CodeBlock number(KeyPart.Value value, Function<Input, String> names) {
        boolean boxed = !value.projection().type().type().isPrimitive();
        return walk(
                names.apply(value.input()),
                false,
                value.projection().accessors(),
                left -> "-1",
                number -> boxed ? CodeBlock.of("$1L == null ? -1 : $1L", number) : CodeBlock.of("$L", number));
    }

    private static CodeBlock separated(CodeBlock value, List<KeyPart> rest, boolean braced) {
        if (braced
                || rest.size() < 2
                || !(rest.get(0) instanceof KeyPart.Text next)
                || !(rest.get(1) instanceof KeyPart.Value)) {
            return value;
        }
        int first = next.text().codePointAt(0);
        return next.text().contains(":") || !KeyText.canHold(first)
                ? value
                : CodeBlock.of("$T.before($S, $L)", TEXT, Character.toString(first), value);
    }

    private CodeBlock project(String root, Projection projection, boolean neverNull) {
        return walk(root, neverNull, projection.accessors(), left -> "\"" + KeyText.NULL + left + "\"", leaf -> {
            CodeBlock text = leaf(leaf, projection.type());
            return projection.identity() && !projection.type().type().isPrimitive()
                    ? CodeBlock.of("$T.identity($L)", TEXT, text)
                    : text;
        });
    }

    private static CodeBlock walk(
            String root,
            boolean neverNull,
            List<String> accessors,
            Function<Integer, String> onNull,
            Function<String, CodeBlock> onValue) {
        StringBuilder checks = new StringBuilder();
        String path = root;
        for (int i = 0; i < accessors.size(); i++) {
            if (i > 0 || !neverNull) {
                checks.append(path)
                        .append(" == null ? ")
                        .append(onNull.apply(accessors.size() - i))
                        .append(" : ");
            }
            path += "." + accessors.get(i);
        }
        return checks.isEmpty() ? onValue.apply(path) : CodeBlock.of("($L$L)", checks, onValue.apply(path));
    }

    private CodeBlock leaf(String value, KeyType type) {
        return switch (type.form()) {
            case STRING -> CodeBlock.of("$T.escape($L)", TEXT, value);
            case DIRECT -> CodeBlock.of("$T.text($L)", TEXT, value);
            case BOXED -> CodeBlock.of("($2L == null ? $1T.NULL : $1T.text($2L))", TEXT, value);
            case PRINTED -> CodeBlock.of("$T.printed($L)", TEXT, value);
            case ANY_ENUM -> CodeBlock.of("$T.constant(($T<?>) $L)", TEXT, Enum.class, value);
            case GROUP -> CodeBlock.of("$L($L)", helperFor(type), value);
        };
    }

    private String helperFor(KeyType type) {
        String name = helperNames.get(type.layout());
        if (name == null) {
            name = identifiers.unique("textOf" + TypeNames.words(type.type()));
            helperNames.put(type.layout(), name);
            CodeBlock body = group(Objects.requireNonNull(layouts.get(type.layout())));
            helpers.add(MethodSpec.methodBuilder(name)
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                    .returns(String.class)
                    .addParameter(TypeNames.of(type.type()), "value")
                    .addStatement("return value == null ? $T.NULL :$W$L", TEXT, body)
                    .build());
        }
        return name;
    }

    private CodeBlock group(Layout layout) {
        if (layout instanceof Layout.Items items) {
            return CodeBlock.of("$T.items(value, item -> $L)", GROUPS, project("item", items.element(), false));
        } else if (layout instanceof Layout.Array array) {
            return CodeBlock.of("$T.array(value.length, i -> $L)", GROUPS, project("value[i]", array.element(), false));
        } else if (layout instanceof Layout.Maybe maybe) {
            return CodeBlock.of(
                    "value.isEmpty() ? \"[]\" : \"[\" + $L + \"]\"",
                    project("value." + maybe.getter(), maybe.element(), true));
        } else if (layout instanceof Layout.Entries entries) {
            return CodeBlock.of(
                    "$T.entries(value, key -> $L,$Witem -> $L)",
                    GROUPS,
                    project("key", entries.key(), false),
                    project("item", entries.value(), false));
        } else if (layout instanceof Layout.Fields fields) {
            return bounded(
                    CodeBlock.of("\"(\" + $L + \")\"", text(fields.parts(), input -> "value")), fields.recursive());
        } else if (layout instanceof Layout.Choice choice) {
            return bounded(choice(choice), choice.recursive());
        } else if (layout instanceof Layout.Paging paging) {
            return CodeBlock.of(
                    "\"(\" + (value.isUnpaged() ? \"unpaged\" :$Wvalue.getPageNumber() + \",\" + value.getPageSize()"
                            + "$W+ $T.exactly($T.class, value))$W+ \",\" + $L + \")\"",
                    GROUPS,
                    ClassName.get(DATA, "PageRequest"),
                    leaf("value.getSort()", paging.sort()));
        }
        ClassName sort = ClassName.get(DATA, "Sort");
        return CodeBlock.of(
                "$1T.items(value.toList(), order -> \"(\" + $2T.escape(order.getProperty())$W+ \",\" + $2T.text(order.getDirection())"
                        + "$W+ \",\" + order.isIgnoreCase()$W+ \",\" + $2T.text(order.getNullHandling()) + \")\""
                        + "$W+ $1T.exactly($3T.class, order))$W+ $1T.exactly($4T.class, value)",
                GROUPS,
                TEXT,
                sort.nestedClass("Order"),
                sort);
    }

    private CodeBlock choice(Layout.Choice choice) {
        CodeBlock.Builder code = CodeBlock.builder();
        int number = 0;
        for (Layout.Case option : choice.cases()) {
            String name = "case" + ++number;
            code.add(
                    "value instanceof $T $L ? $S + $L + \")\" :$W",
                    TypeNames.of(option.type()),
                    name,
                    "(" + KeyText.escape(option.label()) + "=",
                    project(name, option.value(), true));
        }
        return code.add("$T.unknown()", GROUPS).build();
    }

    private static CodeBlock bounded(CodeBlock text, boolean recursive) {
        return recursive ? CodeBlock.of("$T.recursive(() -> $L)", GROUPS, text) : text;
    }
}
