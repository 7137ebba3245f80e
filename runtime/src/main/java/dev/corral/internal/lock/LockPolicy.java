package dev.corral.internal.lock;

import dev.corral.LockLostException;
import dev.corral.LockUnavailableException;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.call.Policy;
import dev.corral.internal.call.Step;
import dev.corral.internal.scope.LockScope;
import dev.corral.internal.tx.Tx;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Runs the rest of a chain under a lock, and decides how the call ends when the lock is refused or lost. */
final class LockPolicy implements Policy<String> {
    private final Holds holds;
    private final LockTerms terms;
    private final boolean substitutes;

    /** With {@code substitutes}, a refused call is skipped or gets the fallback if the annotation says so. */
    LockPolicy(Holds holds, LockTerms terms, boolean substitutes) {
        this.holds = holds;
        this.terms = terms;
        this.substitutes = substitutes;
    }

    @Override
    public String read(Call call) {
        return terms.keys().key(terms.method().description().lock(call).key().text());
    }

    @Override
    public Flow<@Nullable Object> run(String key, Call call, Step next) {
        return holds.take(key, terms, call)
                .handle(
                        hold -> hold.isEmpty() ? busy(call) : under(hold.get(), call, next),
                        failure -> failure instanceof LockUnavailableException outage
                                ? refuse(call, outage)
                                : Flow.failed(failure));
    }

    private Flow<@Nullable Object> under(Hold hold, Call call, Step next) {
        int commitsBefore = hold.commits();
        return Flow.<@Nullable Object>attempt(
                        () -> call.returnsFuture() ? lend(hold, call, next) : enter(hold, call, next))
                .always(() -> call.await(hold.finish()))
                .handle(
                        value -> undone(hold, commitsBefore) ? Flow.failed(hold.lossException()) : Flow.of(value),
                        failure -> Flow.failed(undone(hold, commitsBefore) ? withLoss(hold, failure) : failure));
    }

    private Flow<@Nullable Object> lend(Hold hold, Call call, Step next) {
        CompletableFuture<Boolean> work = new CompletableFuture<>();
        hold.lendTo(work);
        return Flow.<@Nullable Object>attempt(() -> enter(hold, call, next)).always(() -> Flow.of(work.complete(true)));
    }

    private Flow<@Nullable Object> enter(Hold hold, Call call, Step next) {
        Tx tx = call.services().transactions().current();
        if (tx != null) {
            TransactionGuard.keep(tx, hold);
        }
        hold.ensureHeld();
        call.demandFresh();
        call.surround(body -> arguments -> {
            LockScope scope = LockScope.open(hold);
            try (scope) {
                return body.run(arguments);
            }
        });
        return next.run(call);
    }

    /** After a commit the loss is only reported: throwing would invite a retry of work that is done. */
    private static boolean undone(Hold hold, int commitsBefore) {
        return hold.lost() && hold.commits() == commitsBefore;
    }

    private static Throwable withLoss(Hold hold, Throwable failure) {
        if (failure instanceof LockLostException || failure instanceof Error) {
            return failure;
        }
        LockLostException loss = hold.lossException();
        loss.addSuppressed(failure);
        return loss;
    }

    private Flow<@Nullable Object> busy(Call call) {
        if (substitutes
                && terms.declared().skipIfHeld()
                && terms.declared().fallback().isEmpty()) {
            terms.report().refused(false);
            return call.skip(terms.method());
        }
        String state = terms.waits() ? "was still held after " + terms.maxWait().toMillis() + " ms" : "is held";
        return refuse(
                call,
                new LockUnavailableException(
                        "The lock '" + terms.name() + "' " + state + ", so the method did not run.", null));
    }

    private Flow<@Nullable Object> refuse(Call call, LockUnavailableException refusal) {
        terms.report().refused(refusal.getCause() != null);
        String fallback = terms.declared().fallback();
        return substitutes && !fallback.isEmpty() ? call.fallback(terms.method(), fallback) : Flow.failed(refusal);
    }
}
