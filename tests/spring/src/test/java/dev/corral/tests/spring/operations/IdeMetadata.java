package dev.corral.tests.spring.operations;

import dev.corral.Corral;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads the runtime's configuration metadata as an IDE does. */
final class IdeMetadata {
    private static final String MAP = "java.util.Map<java.lang.String,";

    private IdeMetadata() {}

    /** The names offered. Under a map, those are the properties of its value type. */
    static List<String> completions() throws IOException, ClassNotFoundException {
        List<String> names = new ArrayList<>();
        for (JsonNode property : read().path("properties")) {
            String name = property.path("name").asString();
            String type = property.path("type").asString();
            if (type.startsWith(MAP)) {
                for (RecordComponent part : Class.forName(type.substring(MAP.length(), type.length() - 1))
                        .getRecordComponents()) {
                    names.add(name + ".<name>."
                            + part.getName().replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT));
                }
            } else if (name.startsWith("corral.")) {
                names.add(name);
            }
        }
        return names;
    }

    private static JsonNode read() throws IOException {
        URL runtime = Corral.class.getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {runtime}, null);
                InputStream file = loader.getResourceAsStream("META-INF/spring-configuration-metadata.json")) {
            return new JsonMapper().readTree(file);
        }
    }
}
