package dev.corral.processor.check;

import dev.corral.annotations.CacheKey;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.Evict;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.RedisKey;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteBehind;
import dev.corral.annotations.WriteThrough;
import dev.corral.processor.keys.Ignored;
import dev.corral.processor.model.Answer.Question;
import dev.corral.processor.model.Builder;
import dev.corral.processor.model.ClassPlan;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.FetchPlan;
import dev.corral.processor.read.MethodReader;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import dev.corral.processor.report.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import javax.lang.model.element.TypeElement;

/** Runs every check on one class. */
public final class ClassCheck {
    private final Context context;
    private final ValueTypes valueTypes;
    private final References references;
    private final SharedNames names;
    private final CacheDirectory directory;

    private ClassCheck(Context context) {
        this.context = context;
        this.valueTypes = new ValueTypes(context);
        this.references = new References(context);
        this.names = new SharedNames(context);
        this.directory = new CacheDirectory(context);
    }

    /** The plan, when the class has annotated methods and no error. */
    public static Optional<ClassPlan> run(TypeElement type, Mirrors mirrors, Report report) {
        return new ClassCheck(new Context(type, mirrors, report)).run();
    }

    private Optional<ClassPlan> run() {
        TypeElement type = context.type;
        Annotation.find(type, CacheKey.class.getName())
                .filter(Annotation::isResolved)
                .ifPresent(this::checkTypeKey);
        List<AnnotatedMethod> methods = MethodReader.read(type, context.mirrors);
        if (methods.isEmpty()
                || context.attempt(Place.of(type), () -> context.viewpoint.spell(type.asType()))
                        .isEmpty()) {
            return Optional.empty();
        }
        AppKeyCheck appKeyCheck = new AppKeyCheck(context, names);
        Placement placement = new Placement(context);
        List<ClassPlan.AppKey> appKeys = new ArrayList<>();
        List<MethodDraft> drafts = new ArrayList<>();
        for (AnnotatedMethod method : methods) {
            Optional<Annotation> redisKey = method.one(RedisKey.class);
            if (redisKey.isPresent()) {
                appKeyCheck.check(method, redisKey.get()).ifPresent(appKeys::add);
            } else if (placement.check(method)) {
                drafts.add(new MethodDraft(method));
            }
        }
        if (!appKeys.isEmpty()) {
            appKeyCheck.checkInterface();
        }
        drafts.forEach(this::checkCache);
        drafts.forEach(this::checkOthers);
        return context.report.hasErrors()
                ? Optional.empty()
                : Optional.of(new ClassPlan(
                        context.owner(),
                        context.mirrors.runtimeName(type.asType()),
                        drafts.stream().map(MethodDraft::finish).toList(),
                        appKeys,
                        context.keyTypes.layouts(),
                        context.keyTypes.fieldCounts()));
    }

    private void checkTypeKey(Annotation key) {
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
                context.paths.requireProperties(
                        context.type.asType(), List.of(path.split("\\.", -1)), "ignore = \"" + path + "\"");
                return path;
            });
        }
        // A generic type is checked where it is used, with its type arguments.
        if (context.type.getTypeParameters().isEmpty()) {
            context.attempt(
                    key.place("value"),
                    () -> context.keyTypes.project(
                            context.type.asType(),
                            List.of(),
                            Ignored.NOTHING,
                            false,
                            context.type.getSimpleName().toString()));
        }
    }

    private void checkCache(MethodDraft draft) {
        draft.method().one(StampedeSafe.class).ifPresent(annotation -> {
            Optional<Cache> cache = directory.declare(draft.method(), annotation);
            new CacheCheck(context, valueTypes, references).check(draft, annotation, cache);
            cache.ifPresent(names::cache);
        });
    }

    private void checkOthers(MethodDraft draft) {
        each(
                draft,
                RateLimited.class,
                (limit, index) -> new LimitCheck(context, references, names).check(draft, limit, index));
        each(
                draft,
                DistributedLock.class,
                (lock, index) -> new LockCheck(context, references, names).check(draft, lock));
        each(draft, Evict.class, (evict, index) -> new EvictCheck(context, directory).check(draft, evict, index));
        each(
                draft,
                WriteThrough.class,
                (write, index) -> new WriteThroughCheck(context, directory).check(draft, write, index));
        each(draft, WriteBehind.class, (queue, index) -> checkQueue(draft, queue));
    }

    private void checkQueue(MethodDraft draft, Annotation queue) {
        AnnotatedMethod method = draft.method();
        String name = context.settings.name(queue);
        for (int position = 0; position < method.parameterNames().size(); position++) {
            valueTypes.check(method.parameterType(position), FetchPlan.NOTHING, method.parameterPlace(position));
        }
        names.queue(method, queue);
        context.key(method, queue).ifPresent(key -> {
            draft.build(Question.QUEUE_KEY, "", Builder.of(Builder.Kind.QUEUE, name, context.owner(), "", key.parts()));
        });
    }

    private static void each(MethodDraft draft, Class<?> type, ObjIntConsumer<Annotation> check) {
        List<Annotation> annotations = draft.method().all(type);
        for (int index = 0; index < annotations.size(); index++) {
            check.accept(annotations.get(index), index);
        }
    }
}
