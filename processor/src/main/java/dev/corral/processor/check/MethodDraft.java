package dev.corral.processor.check;

import dev.corral.annotations.StampedeSafe;
import dev.corral.processor.model.Answer;
import dev.corral.processor.model.Answer.Question;
import dev.corral.processor.model.Builder;
import dev.corral.processor.model.ClassPlan;
import dev.corral.processor.model.Input;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers the plan of one method while its annotations are checked. */
final class MethodDraft {
    private final AnnotatedMethod method;
    private final Map<String, Answer> answers = new LinkedHashMap<>();
    private final List<Builder> tags = new ArrayList<>();

    MethodDraft(AnnotatedMethod method) {
        this.method = method;
    }

    AnnotatedMethod method() {
        return method;
    }

    void answer(Question question, Object selector, Answer.Reply reply) {
        answers.putIfAbsent(question + " " + selector, new Answer(question, selector.toString(), reply));
    }

    void build(Question question, Object selector, Builder builder) {
        answer(question, selector, new Answer.Build(builder));
        if (builder.inputs().stream().anyMatch(Input::callsMethod)) {
            affirm(Question.CALLS_METHODS, "");
        }
    }

    void affirm(Question question, Object selector) {
        answer(question, selector, new Answer.Constant(true));
    }

    void each(Annotation annotation) {
        String each = annotation.string("each");
        if (!each.isEmpty()) {
            answer(
                    Question.PARAMETER,
                    each,
                    new Answer.Constant(method.parameterNames().indexOf(each)));
        }
    }

    void tag(Builder builder) {
        tags.add(builder);
    }

    ClassPlan.Method finish() {
        List<String> parameterNames = method.one(StampedeSafe.class).isPresent() ? method.parameterNames() : List.of();
        List<String> templates = method.annotations().stream()
                .flatMap(annotation -> templates(annotation).stream())
                .filter(text -> !text.isEmpty())
                .toList();
        return new ClassPlan.Method(
                method.name(), method.signature(), parameterNames, templates, List.copyOf(answers.values()), tags);
    }

    private static List<String> templates(Annotation annotation) {
        List<String> templates = new ArrayList<>();
        switch (annotation.isCorral() ? annotation.label() : "") {
            case "@StampedeSafe" -> templates.addAll(annotation.strings("tags"));
            case "@CacheKey" -> templates.add(annotation.string("value"));
            case "@DistributedLock", "@WriteThrough", "@WriteBehind" -> templates.add(annotation.string("key"));
            case "@RateLimited" -> templates.addAll(List.of(annotation.string("key"), annotation.string("cost")));
            case "@Evict" -> {
                templates.add(annotation.string("key"));
                templates.addAll(annotation.strings("tags"));
            }
            default -> {}
        }
        return templates;
    }
}
