package dev.corral.processor.check;

import dev.corral.annotations.Evict;
import dev.corral.annotations.StampedeSafe;
import dev.corral.processor.check.CacheDirectory.Shelf;
import dev.corral.processor.keys.KeyScope;
import dev.corral.processor.keys.ResolvedKey;
import dev.corral.processor.model.Answer.Question;
import dev.corral.processor.model.Builder;
import dev.corral.processor.model.Input;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Template;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import dev.corral.processor.report.Rejection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Checks {@code Evict} in its three forms: by key, of a whole cache, and by tag. */
final class EvictCheck {
    private final Context context;
    private final CacheDirectory directory;

    EvictCheck(Context context, CacheDirectory directory) {
        this.context = context;
        this.directory = directory;
    }

    void check(MethodDraft draft, Annotation evict, int index) {
        boolean byTag = !evict.strings("tags").isEmpty();
        if (byTag) {
            List.of("name", "key", "each", "allEntries")
                    .forEach(other -> forbid(
                            evict, other, "tags", "Tags reach into every cache; write a second @Evict for the rest"));
            byTag(draft, evict, index);
        } else if (evict.string("name").isEmpty()) {
            context.report.add(evict.place(), Message.NO_EFFECT, "@Evict", "Give it the name of a cache, or tags");
        } else if (evict.flag("allEntries")) {
            List.of("key", "each")
                    .forEach(other -> forbid(evict, other, "allEntries", "Evict either one entry or all of them"));
            context.attempt(evict.place("name"), () -> directory.shelfFor(evict).named(evict.string("name")));
            requireOtherCache(draft, evict);
        } else {
            forbid(evict, "allTenants", "an evict by key", "Add allEntries = true, or evict by tag");
            byKey(draft, evict, index);
        }
    }

    private void byKey(MethodDraft draft, Annotation evict, int index) {
        KeyScope scope = context.keys.scope(draft.method(), evict, evict.string("each"));
        if (context.attempt(evict.place("each"), () -> requireCollection(scope)).isEmpty()) {
            return;
        }
        draft.each(evict);
        Target.find(context, directory, scope, evict).ifPresent(target -> {
            Builder builder = Builder.of(
                    Builder.Kind.EVICTED_ENTRY,
                    target.cache().name(),
                    target.owner(),
                    "",
                    target.key().parts());
            if (!scope.each().isEmpty() && !builder.reads(Input.Origin.ELEMENT)) {
                context.report.add(
                        evict.place("key"),
                        Message.BULK_METHOD,
                        scope.each(),
                        "the key does not use it. Write {" + scope.each() + "} for one element");
            }
            if (target.cache().method().element().equals(draft.method().element())
                    && target.key().template().equals(target.cache().key().template())) {
                requireOtherCache(draft, evict);
            }
            plan(draft, evict, index, Question.EVICTED_ENTRY, builder);
        });
    }

    private void byTag(MethodDraft draft, Annotation evict, int index) {
        List<ResolvedKey> tags = context.keys.tags(context.keys.scope(draft.method(), evict, ""), evict);
        context.attempt(evict.place("declaredIn"), () -> directory.shelfFor(evict))
                .ifPresent(shelf -> {
                    List<ResolvedKey> known = shelf.byName().values().stream()
                            .flatMap(List::stream)
                            .flatMap(cache -> cache.tags().stream())
                            .toList();
                    tags.forEach(tag -> requireKnown(draft.method(), evict, tag, shelf, known));
                });
        plan(
                draft,
                evict,
                index,
                Question.EVICTED_TAGS,
                Builder.of(Builder.Kind.EVICTED_TAGS, "", context.owner(), "", List.of())
                        .tagged(ResolvedKey.partsOf(tags)));
    }

    private void requireKnown(
            AnnotatedMethod method, Annotation evict, ResolvedKey tag, Shelf shelf, List<ResolvedKey> known) {
        Place place = evict.place(
                "tags", Math.max(0, evict.strings("tags").indexOf(tag.template().toString())));
        List<Template> met = known.stream()
                .filter(other -> other.shape().equals(tag.shape()))
                .map(ResolvedKey::template)
                .toList();
        if (met.isEmpty() && !shelf.hasFaultyTags()) {
            String choices = known.stream()
                    .map(ResolvedKey::toString)
                    .distinct()
                    .limit(8)
                    .collect(Collectors.joining(", "));
            context.report.add(
                    place,
                    Message.UNKNOWN_TAG,
                    shelf.type().getSimpleName(),
                    tag,
                    known.isEmpty() ? "" : "Its tags are " + choices + ". ");
        } else if (tag.values().size() > 1) {
            Stream<String> all = method.all(Evict.class).stream().flatMap(other -> other.strings("tags").stream());
            KeyOrder.check(context, place, tag.template(), met, KeyOrder.parsed(all, method));
        }
    }

    private void plan(MethodDraft draft, Annotation evict, int index, Question question, Builder builder) {
        draft.build(question, builder, index, builder.readsResult());
        if (builder.readsResult()) {
            forbid(
                    evict,
                    "alsoBefore",
                    "{result}, which does not exist before the method runs",
                    "Build the key from parameters");
        }
    }

    private KeyScope requireCollection(KeyScope scope) throws Rejection {
        if (scope.each().isEmpty()) {
            return scope;
        }
        TypeMirror type =
                context.mirrors.upperBound(scope.method().parameterType(scope.position(scope.each(), "each")));
        if (type.getKind() != TypeKind.ARRAY && !context.mirrors.isA(type, "java.lang.Iterable")) {
            throw new Rejection(
                    Message.BULK_METHOD,
                    scope.each(),
                    "it is not a collection. Declare it as a Collection, List, Set or array");
        }
        return scope;
    }

    private void requireOtherCache(MethodDraft draft, Annotation evict) {
        if (draft.method()
                .one(StampedeSafe.class)
                .filter(cache -> cache.string("name").equals(evict.string("name")))
                .isPresent()) {
            context.report.add(
                    evict.place("name"),
                    Message.CONTRADICTION,
                    "@Evict",
                    "@StampedeSafe on the same method, whose every load it would revoke",
                    "Evict from the method that changes the data");
        }
    }

    private void forbid(Annotation evict, String attribute, String other, String fix) {
        Object value = evict.value(attribute);
        if (!value.equals("") && !value.equals(false)) {
            context.report.add(evict.place(attribute), Message.CONTRADICTION, attribute, other, fix);
        }
    }
}
