package dev.corral.processor.check;

import dev.corral.annotations.CacheKey;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.Evict;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.RedisKey;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteBehind;
import dev.corral.annotations.WriteThrough;
import dev.corral.processor.model.ClassPlan;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.MethodReader;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.report.Place;
import dev.corral.processor.report.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
                .ifPresent(key -> TypeKeyCheck.check(context, key));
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

    private void checkCache(MethodDraft draft) {
        draft.method().one(StampedeSafe.class).ifPresent(annotation -> {
            Optional<Cache> cache = directory.declare(draft.method(), annotation);
            new CacheCheck(context, valueTypes, references).check(draft, annotation, cache);
            cache.ifPresent(names::cache);
        });
    }

    private void checkOthers(MethodDraft draft) {
        AnnotatedMethod method = draft.method();
        List<Annotation> limits = method.all(RateLimited.class);
        for (int index = 0; index < limits.size(); index++) {
            new LimitCheck(context, references, names).check(draft, limits.get(index), index);
        }
        for (Annotation lock : method.all(DistributedLock.class)) {
            new LockCheck(context, references, names).check(draft, lock);
        }
        List<Annotation> evicts = method.all(Evict.class);
        for (int index = 0; index < evicts.size(); index++) {
            new EvictCheck(context, directory).check(draft, evicts.get(index), index);
        }
        List<Annotation> writes = method.all(WriteThrough.class);
        for (int index = 0; index < writes.size(); index++) {
            new WriteThroughCheck(context, directory).check(draft, writes.get(index), index);
        }
        for (Annotation queue : method.all(WriteBehind.class)) {
            new QueueCheck(context, valueTypes, names).check(draft, queue);
        }
    }
}
