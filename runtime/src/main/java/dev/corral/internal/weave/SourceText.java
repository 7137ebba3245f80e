package dev.corral.internal.weave;

import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.AnnotationUtils;

/** Spells an annotation as its author would have, without the defaults. */
public final class SourceText {
    private SourceText() {}

    public static String of(Annotation annotation) {
        Map<String, @Nullable Object> attributes = new TreeMap<>(AnnotationUtils.getAnnotationAttributes(annotation));
        return attributes.entrySet().stream()
                .filter(attribute -> !Objects.deepEquals(
                        attribute.getValue(), AnnotationUtils.getDefaultValue(annotation, attribute.getKey())))
                .map(attribute -> attribute.getKey() + " = " + literal(attribute.getValue()))
                .collect(Collectors.joining(
                        ", ", "@" + annotation.annotationType().getSimpleName() + "(", ")"));
    }

    private static String literal(@Nullable Object value) {
        if (value instanceof Object[] values) {
            return Arrays.stream(values).map(SourceText::literal).collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass().getSimpleName() + "." + constant.name();
        }
        if (value instanceof Class<?> type) {
            return type.getSimpleName() + ".class";
        }
        if (value instanceof String text) {
            return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
        }
        return value instanceof Long number && number > Integer.MAX_VALUE ? number + "L" : String.valueOf(value);
    }
}
