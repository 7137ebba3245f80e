package dev.corral.internal.lock;

import dev.corral.CorralSetupException;
import dev.corral.annotations.DistributedLock;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.call.Namesakes;
import dev.corral.internal.call.Namesakes.Term;
import dev.corral.internal.call.Services;
import dev.corral.keys.Source;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The locks that a runtime has met. Methods that share a name may wait differently, but must mean the same lock. */
final class Declarations {
    private final Services services;
    private final Namesakes namesakes = new Namesakes("lock");
    private final Map<String, LockReport> reports = new HashMap<>();
    private final Map<Source, LockTerms> bySource = new ConcurrentHashMap<>();

    Declarations(Services services) {
        this.services = services;
    }

    LockTerms declare(DeclaredMethod method, DistributedLock declared) {
        LockReport report = reports.computeIfAbsent(declared.name(), name -> new LockReport(name, services.metrics()));
        LockTerms terms = LockTerms.read(method, declared, services, report);
        namesakes.requireSame(
                declared.name(),
                method.method(),
                Term.unshown("lease", terms.lease()),
                Term.unshown(
                        "value of global (a lock on a @Scheduled method is always global)",
                        terms.keys().perTenant()),
                // Keys of two forms would be two locks.
                Term.unshown("form of key", method.description().lockShape()));
        bySource.putIfAbsent(new Source(method.method().getDeclaringClass(), declared.name()), terms);
        return terms;
    }

    LockTerms of(Source source) {
        LockTerms terms = bySource.get(source);
        if (terms == null) {
            throw new CorralSetupException(
                    source.owner().getName() + " declares no lock '" + source.name() + "'.",
                    "Take the LockRef from a generated Keys class, and rebuild if the annotation has changed.");
        }
        return terms;
    }
}
