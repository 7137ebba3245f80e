package dev.corral.internal.spring.actuate;

import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteBehind;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.engine.Engine;
import dev.corral.internal.weave.AnnotatedMethods;
import dev.corral.internal.weave.SourceText;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.boot.actuate.endpoint.annotation.Endpoint;
import org.springframework.boot.actuate.endpoint.annotation.ReadOperation;

/** {@code /actuator/corral}: every declaration, with the settings in force. */
@Endpoint(id = "corral")
final class CorralEndpoint {
    private final Engine engine;

    CorralEndpoint(Engine engine) {
        this.engine = engine;
    }

    @ReadOperation
    public Map<String, Object> describe() {
        SortedMap<String, String> settings = engine.services().settings().effective();
        Map<String, Object> report = new TreeMap<>();
        Map<String, List<String>> methods = new TreeMap<>();
        Map<String, Map<String, Map<String, String>>> kinds = new TreeMap<>();
        for (DeclaredMethod declared : engine.chains().declared()) {
            List<Annotation> annotations = AnnotatedMethods.annotationsOn(declared.method());
            methods.put(
                    declared.method().getDeclaringClass().getName() + "."
                            + declared.description().signature(),
                    annotations.stream().map(SourceText::of).toList());
            for (Annotation annotation : annotations) {
                for (Name name : namesIn(annotation)) {
                    kinds.computeIfAbsent(name.kind(), kind -> new TreeMap<>())
                            .computeIfAbsent(name.name(), absent -> take(settings, name));
                }
            }
        }
        report.putAll(kinds);
        report.put("methods", methods);
        report.put("settings", settings);
        return report;
    }

    /** Moves one declaration's settings out of the rest. A longer name, such as {@code order.detail}, keeps its own. */
    private static Map<String, String> take(SortedMap<String, String> settings, Name name) {
        String prefix = "corral." + name.kind() + "." + name.name() + ".";
        Map<String, String> own = new TreeMap<>();
        settings.forEach((property, value) -> {
            if (property.startsWith(prefix) && property.indexOf('.', prefix.length()) < 0) {
                own.put(property.substring(prefix.length()), value);
            }
        });
        own.keySet().forEach(property -> settings.remove(prefix + property));
        return own;
    }

    private static List<Name> namesIn(Annotation annotation) {
        if (annotation instanceof StampedeSafe cache) {
            return List.of(new Name("caches", cache.name()));
        } else if (annotation instanceof DistributedLock lock) {
            return List.of(new Name("locks", lock.name()));
        } else if (annotation instanceof RateLimited limit) {
            return List.of(new Name("limits", limit.name()));
        } else if (annotation instanceof WriteBehind queue) {
            return List.of(new Name("queues", queue.name()));
        }
        return List.of();
    }

    private record Name(String kind, String name) {}
}
