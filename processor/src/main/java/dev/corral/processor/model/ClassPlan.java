package dev.corral.processor.model;

import java.util.List;
import java.util.Map;

/**
 * Everything that is generated for one class.
 *
 * @param fieldCounts of the classes whose fields a key claims to cover
 */
public record ClassPlan(
        JavaType owner,
        String binaryName,
        List<Method> methods,
        List<AppKey> appKeys,
        Map<String, Layout> layouts,
        List<FieldCount> fieldCounts) {

    /** How many fields a class had when its keys were generated. */
    public record FieldCount(JavaType type, int fields) {}

    /**
     * A method that Corral guards.
     *
     * @param parameterNames of a cached method; empty for others
     * @param eachPositions of the parameters that an {@code each} names
     * @param callsMethods whether a template calls a method
     */
    public record Method(
            String name,
            String signature,
            List<String> parameterNames,
            List<String> templates,
            Map<String, Integer> eachPositions,
            boolean callsMethods,
            List<Answer> answers,
            List<Builder> tags) {}

    /** A {@code RedisKey} method. */
    public record AppKey(String method, List<Input> parameters, boolean varargs, Builder builder) {}
}
