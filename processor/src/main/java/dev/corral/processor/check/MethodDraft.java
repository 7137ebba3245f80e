package dev.corral.processor.check;

import dev.corral.annotations.StampedeSafe;
import dev.corral.processor.model.Answer;
import dev.corral.processor.model.Answer.Question;
import dev.corral.processor.model.Builder;
import dev.corral.processor.model.ClassPlan;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers the plan of one method while its annotations are checked. */
final class MethodDraft {
    private final AnnotatedMethod method;
    private final List<Answer> answers = new ArrayList<>();
    private final Set<String> fallbacks = new HashSet<>();
    private final Map<String, Integer> eachPositions = new LinkedHashMap<>();
    private final List<Builder> tags = new ArrayList<>();
    private boolean callsMethods;

    MethodDraft(AnnotatedMethod method) {
        this.method = method;
    }

    AnnotatedMethod method() {
        return method;
    }

    void answer(Question question, Answer.Reply reply, Object... facts) {
        answers.add(new Answer(question, reply, List.of(facts)));
    }

    void build(Question question, Builder builder, Object... facts) {
        answer(question, new Answer.Build(builder), facts);
        callsMethods |= builder.callsMethod();
    }

    /** Several annotations may name one fallback. */
    void fallback(Answer.Invoke invoke) {
        if (fallbacks.add(invoke.method())) {
            answer(Question.FALLBACK, invoke, invoke.method());
        }
    }

    void each(Annotation annotation) {
        String each = annotation.string("each");
        if (!each.isEmpty()) {
            eachPositions.put(each, method.parameterNames().indexOf(each));
        }
    }

    void tag(Builder builder) {
        tags.add(builder);
    }

    ClassPlan.Method finish() {
        List<String> parameterNames = method.one(StampedeSafe.class).isPresent() ? method.parameterNames() : List.of();
        return new ClassPlan.Method(
                method.name(),
                method.signature(),
                parameterNames,
                templates(),
                eachPositions,
                callsMethods,
                answers,
                tags);
    }

    /** What {@code MethodDescription.templates} lists. */
    private List<String> templates() {
        Set<String> templates = new LinkedHashSet<>();
        for (Annotation annotation : method.annotations()) {
            switch (annotation.isCorral() ? annotation.label() : "") {
                case "@StampedeSafe" -> templates.addAll(annotation.strings("tags"));
                case "@CacheKey" -> templates.add(annotation.string("value"));
                case "@DistributedLock", "@WriteThrough", "@WriteBehind" -> templates.add(annotation.string("key"));
                case "@RateLimited" -> {
                    templates.add(annotation.string("key"));
                    templates.add(annotation.states("cost") ? annotation.string("cost") : "");
                }
                case "@Evict" -> {
                    templates.add(annotation.string("key"));
                    templates.addAll(annotation.strings("tags"));
                }
                default -> {}
            }
        }
        templates.remove("");
        return List.copyOf(templates);
    }
}
