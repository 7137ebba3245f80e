package dev.corral.processor.check;

import dev.corral.processor.keys.KeyTypes;
import dev.corral.processor.keys.ResolvedKey;
import dev.corral.processor.model.Input;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * Catches cached methods of enums and records, whose instances plainly differ, when the key does not tell them apart.
 */
final class Receivers {
    private Receivers() {}

    static void requireInKey(Context context, AnnotatedMethod method, ResolvedKey key, Place place) {
        List<String> telling = method.is(Modifier.STATIC) ? List.of() : placeholders(method.owner());
        if (!telling.isEmpty()
                && key.values().stream().noneMatch(value -> value.input().origin() == Input.Origin.METHOD)) {
            String rest = key.template().toString();
            context.report.add(
                    place,
                    Message.RECEIVER,
                    method.owner().getSimpleName(),
                    String.join(":", telling) + (rest.isEmpty() ? "" : ":" + rest));
        }
    }

    /** Components of other types are taken for collaborators, as in a record that is a Spring bean. */
    private static List<String> placeholders(TypeElement owner) {
        if (owner.getKind() == ElementKind.ENUM) {
            long constants = owner.getEnclosedElements().stream()
                    .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                    .count();
            return constants > 1 ? List.of("{name()}") : List.of();
        }
        return owner.getKind() != ElementKind.RECORD
                ? List.of()
                : owner.getRecordComponents().stream()
                        .filter(component -> KeyTypes.isScalar(component.asType()))
                        .map(component -> "{" + component.getSimpleName() + "()}")
                        .toList();
    }
}
