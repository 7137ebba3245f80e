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
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Writes the string expression of a template. */
final class KeyExpressions {
    static final ClassName TEXT = ClassName.get(KeyText.class);
    static final ClassName GROUPS = ClassName.get(KeyGroups.class);

    private static final ClassName LONG = ClassName.get(Long.class);

    /** Where an expression stands. */
    enum Spot {
        /** As an initializer, an argument or a lambda's body. */
        ALONE,
        /** Beside a string in a concatenation, where a conditional needs brackets and a number no conversion. */
        JOINED
    }

    private final GroupMethods groups;

    KeyExpressions(Map<String, Layout> layouts) {
        this.groups = new GroupMethods(layouts, this);
    }

    /** The private methods that the expressions so far call. */
    List<MethodSpec> helpers() {
        return groups.methods();
    }

    CodeBlock text(List<KeyPart> parts, Function<Input, String> names) {
        return text(parts, names, parts.size() == 1 ? Spot.ALONE : Spot.JOINED);
    }

    /** No two values are neighbours in a template, so a concatenation is one of strings from its first plus on. */
    CodeBlock text(List<KeyPart> parts, Function<Input, String> names, Spot spot) {
        CodeBlock.Builder code = CodeBlock.builder();
        for (int i = 0; i < parts.size(); i++) {
            KeyPart part = parts.get(i);
            code.add(i == 0 ? "" : "$W+ ");
            if (part instanceof KeyPart.Text text) {
                code.add("$S", text.text());
            } else if (part instanceof KeyPart.Value value) {
                code.add(value(value, names.apply(value.input()), separatorAfter(parts, i), spot));
            } else if (part instanceof KeyPart.Guard guard) {
                code.add(guard(guard, names.apply(guard.input())));
            }
        }
        return parts.isEmpty() ? CodeBlock.of("\"\"") : code.build();
    }

    /** The number that a placeholder names, or -1 when it meets a null. */
    CodeBlock number(KeyPart.Value value, Function<Input, String> names) {
        StringBuilder checks = new StringBuilder();
        String path = walk(names.apply(value.input()), false, value.projection().accessors(), "-1", checks);
        if (!value.projection().type().type().isPrimitive()) {
            checks.append(path).append(" == null ? -1 : ");
        }
        return CodeBlock.of("$L", checks + path);
    }

    CodeBlock project(String root, Projection projection, boolean neverNull, Spot spot) {
        StringBuilder checks = new StringBuilder();
        String path = walk(root, neverNull, projection.accessors(), "\"" + KeyText.NULL + "#\"", checks);
        boolean identity = projection.identity() && !projection.type().type().isPrimitive();
        CodeBlock leaf = leaf(path, projection.type(), checks.isEmpty() && !identity ? spot : Spot.ALONE);
        CodeBlock text = identity ? CodeBlock.of("$T.identity($L)", TEXT, leaf) : leaf;
        return checks.isEmpty() ? text : CodeBlock.of(spot == Spot.JOINED ? "($L$L)" : "$L$L", checks.toString(), text);
    }

    CodeBlock leaf(String value, KeyType type, Spot spot) {
        return switch (type.form()) {
            case STRING -> call(TEXT, "escape", value);
            case WHOLE -> spot == Spot.JOINED ? CodeBlock.of("$L", value) : call(LONG, "toString", value);
            case BOXED_WHOLE -> call(TEXT, "whole", value);
            case DIRECT -> call(TEXT, "text", value);
            case BOXED -> CodeBlock.of("($2L == null ? $1T.NULL : $1T.text($2L))", TEXT, value);
            case PRINTED -> call(TEXT, "printed", value);
            case ANY_ENUM -> CodeBlock.of("$T.constant(($T<?>) $L)", TEXT, Enum.class, value);
            case GROUP -> CodeBlock.of("$L", groups.methodFor(type) + "(" + value + ")");
        };
    }

    private CodeBlock value(KeyPart.Value value, String root, String separator, Spot spot) {
        Spot inner = value.hashed() || !separator.isEmpty() ? Spot.ALONE : value.hashTag() ? Spot.JOINED : spot;
        CodeBlock text = project(root, value.projection(), value.input().origin() == Input.Origin.SELF, inner);
        CodeBlock shown = value.hashed() ? CodeBlock.of("$T.hash($L)", TEXT, text) : text;
        if (value.hashTag()) {
            return CodeBlock.of("\"{\" + $L + \"}\"", shown);
        }
        return separator.isEmpty() ? shown : CodeBlock.of("$T.before($S, $L)", TEXT, separator, shown);
    }

    /** The character that parts this value from the next, if the value could hold it too; otherwise empty. */
    private static String separatorAfter(List<KeyPart> parts, int index) {
        if (((KeyPart.Value) parts.get(index)).hashTag()
                || index + 2 >= parts.size()
                || !(parts.get(index + 1) instanceof KeyPart.Text next)
                || !(parts.get(index + 2) instanceof KeyPart.Value)) {
            return "";
        }
        int first = next.text().codePointAt(0);
        return next.text().contains(":") || !KeyText.canHold(first) ? "" : Character.toString(first);
    }

    private static CodeBlock guard(KeyPart.Guard guard, String root) {
        StringBuilder checks = new StringBuilder();
        String path = walk(root, false, guard.accessors(), "\"\"", checks);
        CodeBlock exactly = CodeBlock.of(
                "$T.exactly($T.class, $L)", GROUPS, TypeNames.of(guard.known().erased()), path);
        return checks.isEmpty() ? exactly : CodeBlock.of("($L$L)", checks.toString(), exactly);
    }

    /**
     * Returns the source text of the path, and adds a conditional's start to the checks for each null on the way.
     *
     * @param onNull the value then, in which {@code #} stands for the number of steps that are left
     */
    private static String walk(
            String root, boolean neverNull, List<String> accessors, String onNull, StringBuilder checks) {
        String path = root;
        for (int i = 0; i < accessors.size(); i++) {
            if (i > 0 || !neverNull) {
                String left = Integer.toString(accessors.size() - i);
                checks.append(path + " == null ? " + onNull.replace("#", left) + " : ");
            }
            path += "." + accessors.get(i);
        }
        return path;
    }

    private static CodeBlock call(ClassName type, String method, String argument) {
        return CodeBlock.of("$T$L", type, "." + method + "(" + argument + ")");
    }
}
