package dev.corral.internal.lock;

import dev.corral.CorralSetupException;
import dev.corral.annotations.DistributedLock;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.call.Services;
import dev.corral.keys.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The locks that a runtime has met. Methods that share a name may wait differently, but must mean the same lock. */
final class Declarations {
    private final Services services;
    private final Map<String, List<LockTerms>> byName = new HashMap<>();
    private final Map<Source, LockTerms> bySource = new ConcurrentHashMap<>();

    Declarations(Services services) {
        this.services = services;
    }

    LockTerms declare(DeclaredMethod method, DistributedLock declared) {
        List<LockTerms> others = byName.computeIfAbsent(declared.name(), name -> new ArrayList<>());
        LockReport report = others.isEmpty()
                ? new LockReport(declared.name(), services.metrics())
                : others.get(0).report();
        LockTerms terms = LockTerms.read(method, declared, services, report);
        for (LockTerms other : others) {
            String difference = difference(terms, other);
            if (difference != null) {
                throw new CorralSetupException(
                        "The lock '" + declared.name() + "' has another " + difference + " on " + method.label()
                                + " than on " + other.method().label() + ".",
                        "Make them agree, or use two names.");
            }
        }
        others.add(terms);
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

    private static @Nullable String difference(LockTerms one, LockTerms other) {
        if (!one.lease().equals(other.lease())) {
            return "lease";
        }
        if (one.keys().perTenant() != other.keys().perTenant()) {
            return "value of global (a lock on a @Scheduled method is always global)";
        }
        return form(one.declared().key()).equals(form(other.declared().key())) ? null : "form of key";
    }

    /** The template without the names in its placeholders. Keys of two forms would be two locks. */
    private static String form(String template) {
        return template.replaceAll("\\{[^|}]*", "{").replaceAll("\\s", "");
    }
}
