package dev.corral.processor.check;

import dev.corral.generated.LockRules;
import dev.corral.processor.model.Answer.Question;
import dev.corral.processor.model.Builder;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Returns;
import dev.corral.processor.read.Spelling;
import dev.corral.processor.read.SpringAnnotations;
import dev.corral.processor.report.Message;
import javax.lang.model.type.TypeKind;

/** Checks {@code DistributedLock}. */
final class LockCheck {

    private final Context context;
    private final References references;
    private final SharedNames names;

    LockCheck(Context context, References references, SharedNames names) {
        this.context = context;
        this.references = references;
        this.names = names;
    }

    void check(MethodDraft draft, Annotation lock) {
        AnnotatedMethod method = draft.method();
        String name = context.settings.name(lock);
        checkDurations(lock);
        Returns returns = Returns.of(method, context.mirrors);
        boolean canSkip =
                !returns.future() && (returns.optional() || returns.result().getKind() == TypeKind.VOID);
        if (lock.flag("skipIfHeld") && lock.string("fallback").isEmpty() && !canSkip) {
            context.report.add(
                    lock.place("skipIfHeld"),
                    Message.SKIPPED_RESULT,
                    Spelling.of(method.element().getReturnType()));
        }
        boolean scheduled = SpringAnnotations.isScheduled(method, context.mirrors);
        if (scheduled
                && !(lock.states("skipIfHeld") && !lock.string("holdAtLeast").isEmpty())) {
            context.report.add(lock.place(), Message.SCHEDULED_LOCK);
        }
        references.fallback(draft, lock);
        context.keys.key(method, lock).ifPresent(key -> {
            names.lock(method, lock, key, scheduled);
            Builder builder = Builder.of(
                    Builder.Kind.LOCK, name, context.owner(), key.template().toString(), key.parts());
            draft.build(Question.LOCK, builder, key.shape());
        });
    }

    private void checkDurations(Annotation lock) {
        Settings settings = context.settings;
        if (settings.positive(lock, "lease")
                .filter(lease -> lease.compareTo(LockRules.SHORTEST_LEASE) < 0)
                .isPresent()) {
            context.report.add(
                    lock.place("lease"),
                    Message.BAD_DURATION,
                    "lease",
                    "it is too short to be renewed. Use at least " + LockRules.SHORTEST_LEASE.toMillis() + "ms.");
        }
        settings.duration(lock, "holdAtLeast");
        settings.positive(lock, "holdAtMost");
        settings.requireAtMost(lock, "holdAtLeast", "holdAtMost");
        boolean waits = settings.duration(lock, "maxWait")
                .filter(wait -> !wait.isZero())
                .isPresent();
        if (waits && lock.states("maxWait") && lock.flag("skipIfHeld")) {
            context.report.add(
                    lock.place("maxWait"),
                    Message.CONTRADICTION,
                    "maxWait",
                    "skipIfHeld, which never waits",
                    "Remove one of them");
        }
    }
}
