package dev.corral.processor.check;

import dev.corral.processor.model.Answer.Question;
import dev.corral.processor.model.Builder;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.FetchPlan;

/** Checks {@code WriteBehind}, whose arguments must come back from Redis as a cached value does. */
final class QueueCheck {
    private final Context context;
    private final ValueTypes valueTypes;
    private final SharedNames names;

    QueueCheck(Context context, ValueTypes valueTypes, SharedNames names) {
        this.context = context;
        this.valueTypes = valueTypes;
        this.names = names;
    }

    void check(MethodDraft draft, Annotation queue) {
        AnnotatedMethod method = draft.method();
        String name = context.settings.name(queue);
        for (int position = 0; position < method.parameterNames().size(); position++) {
            valueTypes.check(method.parameterType(position), FetchPlan.NOTHING, method.parameterPlace(position));
        }
        names.queue(method, queue);
        context.keys
                .key(method, queue)
                .ifPresent(key -> draft.build(
                        Question.QUEUE_KEY, Builder.of(Builder.Kind.QUEUE, name, context.owner(), "", key.parts())));
    }
}
