package dev.corral.internal.spring;

import dev.corral.internal.support.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.env.PropertySource;

/**
 * Reads every {@code corral.*} property. Spring's binder would drop the dots of a name such as {@code order.detail}.
 */
final class EnvironmentSettings {
    private static final Pattern OURS = Pattern.compile("(?i)corral[._].+");
    // Kubernetes sets these for each service whose name starts with "corral".
    private static final Pattern SERVICE_LINK =
            Pattern.compile("[A-Z0-9_]+_(SERVICE_HOST|SERVICE_PORT\\w*|PORT|PORT_\\d+_(TCP|UDP|SCTP)\\w*)");

    private EnvironmentSettings() {}

    static Settings read(ConfigurableEnvironment environment) {
        Map<String, String> weakestFirst = new LinkedHashMap<>();
        weakestFirst.put("corral.namespace", environment.getProperty("spring.application.name", ""));
        List<PropertySource<?>> sources =
                new ArrayList<>(environment.getPropertySources().stream().toList());
        Collections.reverse(sources);
        for (PropertySource<?> source : sources) {
            if (source instanceof EnumerablePropertySource<?> listed) {
                for (String name : listed.getPropertyNames()) {
                    if (OURS.matcher(name).matches()
                            && !SERVICE_LINK.matcher(name).matches()) {
                        weakestFirst.remove(name);
                        weakestFirst.put(name, environment.getProperty(name, ""));
                    }
                }
            }
        }
        return new Settings(weakestFirst);
    }
}
