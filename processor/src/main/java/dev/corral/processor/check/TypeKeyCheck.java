package dev.corral.processor.check;

import dev.corral.processor.keys.Ignored;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Template;
import dev.corral.processor.report.Message;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** Checks {@code CacheKey} on a type. */
final class TypeKeyCheck {
    private TypeKeyCheck() {}

    static void check(Context context, Annotation key) {
        TypeElement type = context.type;
        List<String> ignored = key.strings("ignore");
        if (key.string("value").isEmpty() && ignored.isEmpty()) {
            context.report.add(
                    key.place(),
                    Message.NO_EFFECT,
                    "@CacheKey",
                    "Give it a template such as \"{id}\", or properties to ignore");
        }
        for (int i = 0; i < ignored.size(); i++) {
            String path = ignored.get(i);
            context.attempt(key.place("ignore", i), () -> {
                context.paths.requireProperties(type.asType(), Template.steps(path), "ignore = \"" + path + "\"");
                return path;
            });
        }
        // A generic type is checked where it is used, with its type arguments.
        if (type.getTypeParameters().isEmpty()) {
            context.attempt(
                    key.place("value"),
                    () -> context.keyTypes.project(
                            type.asType(),
                            List.of(),
                            Ignored.NOTHING,
                            false,
                            type.getSimpleName().toString()));
        }
    }
}
