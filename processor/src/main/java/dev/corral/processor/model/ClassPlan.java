package dev.corral.processor.model;

import java.util.List;
import java.util.Map;

/**
 * Everything that is generated for one class.
 *
 * @param fieldCounts how many fields each class had whose fields a key claims to cover
 */
public record ClassPlan(
        JavaType owner,
        String binaryName,
        List<Method> methods,
        List<AppKey> appKeys,
        Map<String, Layout> layouts,
        Map<JavaType, Integer> fieldCounts) {

    /**
     * A method that Corral guards.
     *
     * @param parameterNames of a cached method; empty for others
     */
    public record Method(
            String name,
            String signature,
            List<String> parameterNames,
            List<String> templates,
            List<Answer> answers,
            List<Builder> tags) {}

    /** A {@code RedisKey} method. */
    public record AppKey(String method, List<Input> parameters, boolean varargs, Builder builder) {}
}
