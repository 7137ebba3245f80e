package dev.corral.processor.write;

import static dev.corral.processor.write.KeyExpressions.GROUPS;
import static dev.corral.processor.write.KeyExpressions.TEXT;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.corral.generated.KeyText;
import dev.corral.processor.model.KeyType;
import dev.corral.processor.model.Layout;
import dev.corral.processor.model.Projection;
import dev.corral.processor.write.KeyExpressions.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Writes one private method for each type in a key that holds other values. */
final class GroupMethods {
    private static final String DATA = "org.springframework.data.domain";

    private final Map<String, Layout> layouts;
    private final KeyExpressions expressions;
    private final Identifiers identifiers = new Identifiers();
    private final Map<String, String> namesByLayout = new HashMap<>();
    private final List<MethodSpec> methods = new ArrayList<>();

    GroupMethods(Map<String, Layout> layouts, KeyExpressions expressions) {
        this.layouts = layouts;
        this.expressions = expressions;
    }

    List<MethodSpec> methods() {
        return methods;
    }

    /** The name of the method that writes this type, which is added if it is new. */
    String methodFor(KeyType type) {
        String name = namesByLayout.get(type.layout());
        if (name == null) {
            name = identifiers.unique("textOf" + TypeNames.words(type.type()));
            namesByLayout.put(type.layout(), name);
            CodeBlock body = group(Objects.requireNonNull(layouts.get(type.layout())));
            methods.add(MethodSpec.methodBuilder(name)
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                    .returns(TypeNames.STRING)
                    .addParameter(TypeNames.of(type.type()), "value")
                    .addStatement("return value == null ? $T.NULL :$W$L", TEXT, body)
                    .build());
        }
        return name;
    }

    private CodeBlock group(Layout layout) {
        if (layout instanceof Layout.Items items) {
            return CodeBlock.of("$T.items(value, item -> $L)", GROUPS, member("item", items.element()));
        } else if (layout instanceof Layout.Array array) {
            return CodeBlock.of("$T.array(value.length, i -> $L)", GROUPS, member("value[i]", array.element()));
        } else if (layout instanceof Layout.Maybe maybe) {
            return CodeBlock.of(
                    "value.isEmpty() ? \"[]\" : \"[\" + $L + \"]\"",
                    expressions.project("value." + maybe.getter(), maybe.element(), true, Spot.JOINED));
        } else if (layout instanceof Layout.Entries entries) {
            return CodeBlock.of(
                    "$T.entries(value, key -> $L,$Witem -> $L)",
                    GROUPS,
                    member("key", entries.key()),
                    member("item", entries.value()));
        } else if (layout instanceof Layout.Fields fields) {
            return bounded(
                    CodeBlock.of("\"(\" + $L + \")\"", expressions.text(fields.parts(), input -> "value", Spot.JOINED)),
                    fields.recursive());
        } else if (layout instanceof Layout.Choice choice) {
            return bounded(choice(choice), choice.recursive());
        } else if (layout instanceof Layout.Paging paging) {
            return paging(paging);
        }
        return sorting();
    }

    private CodeBlock member(String value, Projection projection) {
        return expressions.project(value, projection, false, Spot.ALONE);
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
                    expressions.project(name, option.value(), true, Spot.JOINED));
        }
        return code.add("$T.unknown()", GROUPS).build();
    }

    private CodeBlock paging(Layout.Paging paging) {
        return CodeBlock.of(
                "\"(\" + (value.isUnpaged() ? \"unpaged\" :$Wvalue.getPageNumber() + \",\" + value.getPageSize()"
                        + "$W+ $T.exactly($T.class, value))$W+ \",\" + $L + \")\"",
                GROUPS,
                ClassName.get(DATA, "PageRequest"),
                expressions.leaf("value.getSort()", paging.sort(), Spot.JOINED));
    }

    private static CodeBlock sorting() {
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

    private static CodeBlock bounded(CodeBlock text, boolean recursive) {
        return recursive ? CodeBlock.of("$T.recursive(() -> $L)", GROUPS, text) : text;
    }
}
