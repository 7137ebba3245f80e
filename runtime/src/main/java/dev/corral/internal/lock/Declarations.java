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
        LockReport report = others.isEmpty() ? new LockReport(declared.name(), services.metrics()) : others.get(0).report();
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
        // Within a class the processor has compared the keys, knowing their types.
        boolean sameClass = one.method().method().getDeclaringClass() == other.method().method().getDeclaringClass();
        return sameClass || keysFit(one.declared().key(), other.declared().key()) ? null : "form of key";
    }

    /** Keys fit when they have one form, or when different text at their start tells them apart on purpose. */
    private static boolean keysFit(String one, String other) {
        if (one.isEmpty() || other.isEmpty()) {
            return one.equals(other);
        }
        return form(one).equals(form(other)) || !start(one).equals(start(other));
    }

    private static String form(String template) {
        return template.replaceAll("\\{[^|}]*", "{").replaceAll("\\s", "");
    }

    private static String start(String template) {
        int placeholder = template.indexOf('{');
        return placeholder < 0 ? template : template.substring(0, placeholder);
    }
}
