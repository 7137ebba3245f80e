package dev.corral.processor.report;

import java.util.Locale;

/** Every diagnostic: a stable tag, what is wrong in the user's terms, and what to do. */
public enum Message {
    EXPRESSION("TemplateSyntax", "\"%s\" looks like SpEL, but a key is a template: text with placeholders. Write %s."),
    PROPERTY_PLACEHOLDER(
            "TemplateSyntax",
            "\"%s\": ${...} is not expanded. Write {name} for a parameter, or {method()} for a configured value."),
    UNBALANCED_BRACE("TemplateSyntax", "\"%s\" has a brace without its partner. Write a placeholder as {id}."),
    BAD_PLACEHOLDER(
            "TemplateSyntax",
            "%s is not a placeholder. Write {id}, {query.shopId}, {token|hash}, {region()} or {@principal}."),
    UNKNOWN_FILTER("TemplateSyntax", "%s: the only filter is |hash. Write {token|hash}."),
    BAD_CHARACTER("TemplateSyntax", "The template holds %s, which cannot stand in this key. Separate with : instead."),
    HASH_TAG(
            "TemplateSyntax",
            "%s makes a Cluster hash tag, which only a @RedisKey may have, and only once. Use single braces."),
    EMPTY_TAG("TemplateSyntax", "A tag cannot be empty. Write one such as \"shop:{shopId}\"."),
    BAD_NAME("BadName", "'%s' is not a legal name. Use letters, digits, '.', '-' and '_', as in '%s'."),
    CONFIGURED_NAME(
            "BadName",
            "'%s': ${...} is not expanded in a name. Write the name itself; settings are overridden by it in the configuration."),
    UNKNOWN_PARAMETER("UnknownParameter", "%s: the method has no parameter '%s'. %s"),
    UNKNOWN_AMBIENT("UnknownParameter", "%s is not an ambient value. %s"),
    NO_RESULT(
            "UnknownParameter",
            "%s: only @Evict and @WriteThrough on a method that returns a value can read the result. Use a parameter."),
    NO_AMBIENT("UnknownParameter", "%s is not available %s. Pass the value as a parameter."),
    UNKNOWN_PROPERTY("UnknownProperty", "%s: %s has no property '%s'. %s"),
    UNREADABLE_PROPERTY("UnknownProperty", "%s: generated code cannot read '%s' of %s. Give it a public getter."),
    UNKNOWN_METHOD("UnknownMethod", "%s: %s has no method %s() without parameters. %s"),
    UNFIT_METHOD("UnknownMethod", "%s: %s() %s."),
    INCOMPLETE_KEY(
            "IncompleteKey",
            "The key leaves out %s, so calls that differ only there would share an entry. Add %s to the key, or write ignore = %s if the result does not depend on it."),
    RECEIVER(
            "IncompleteKey",
            "The key leaves out which %s is called, so all of them would share an entry. Write @CacheKey(\"%s\"), or ignore = \"this\" if the result does not depend on it."),
    UNUSED_PARAMETER("IncompleteKey", "The key does not use '%s'. Add {%<s} to the template, or remove the parameter."),
    ADJACENT_PLACEHOLDERS(
            "AmbiguousKey",
            "%s%s has nothing between the placeholders, so 1 and 23 would give the key of 12 and 3. Write %1$s:%2$s."),
    KEY_TYPE(
            "KeyType",
            "%s cannot be written into a key: it %s. Use properties that can, put @CacheKey on the type if it is yours, or leave it out with @CacheKey(ignore)."),
    VALUE_TYPE("ValueType", "%s cannot come back from Redis equal: it %s. %s."),
    BAD_DURATION("BadDuration", "%s: %s"),
    CONFIGURED_DURATION(
            "BadDuration",
            "%s: ${...} is not expanded. Write a default such as 10m here, and override it by name under corral.caches, corral.locks or corral.limits."),
    ZERO_DURATION("BadDuration", "%s cannot be zero. Write a duration such as 1s."),
    BAD_NUMBER("BadNumber", "%s is %s, but must be %s."),
    BAD_COST(
            "BadNumber",
            "cost \"%s\" is neither a positive number nor one whole-number placeholder. Write \"2\" or \"{items.size}\"."),
    CONTRADICTION("Contradiction", "%s contradicts %s. %s."),
    NO_EFFECT("NoEffect", "%s has nothing to act on. %s."),
    SKIPPED_RESULT(
            "SkippedResult",
            "A call that skipIfHeld skips has no %s to return. Name a fallback, or return void or Optional."),
    SCHEDULED_LOCK(
            "ScheduledLock",
            "A lock on a @Scheduled method must state skipIfHeld and holdAtLeast, or each JVM runs the job in turn. Write skipIfHeld = true, holdAtLeast = \"1m\"."),
    UNKNOWN_CACHE(
            "UnknownCache",
            "%s declares no cache '%s'. %sIf another class declares it, name that class in declaredIn."),
    UNKNOWN_TAG(
            "UnknownTag",
            "No cache of %s has a tag of the form %s. %sIf a cache of another class has it, name that class in declaredIn."),
    KEY_MISMATCH(
            "KeyMismatch",
            "This key, %s, never meets an entry of cache '%s', whose key is %s. Give it a key with the same text and types."),
    KEY_ORDER(
            "KeyMismatch",
            "\"%s\" has the names of the cache's \"%s\" in another order, so it would meet other entries. Write the placeholders in the cache's order; if the exchange is meant, rename the parameters."),
    WRITTEN_TYPE(
            "WriteThrough", "Cache '%s' holds %s, but the method returns %s. Return the cache's type, or use @Evict."),
    WRITTEN_TAG(
            "WriteThrough",
            "Entries of cache '%s' have the tag \"%s\", which cannot be computed from this key. Use @Evict."),
    MISSING_REFERENCE("BadReference", "%s: %s has no method '%s'. %s"),
    UNFIT_REFERENCE("BadReference", "%s '%s' %s. Declare it as: %s."),
    DISAGREEMENT("Conflict", "%s '%s' has another %s on %s. Make them agree, or use two names."),
    REPEATED_NAME("Conflict", "%s '%s' is already declared on %s. Give each its own name."),
    COLLISION(
            "KeyCollision",
            "The key %s can equal %s of %s, which shares the name '%s'. Use two names, or start the keys with different text. If they mean the same, %s."),
    RETURN_TYPE(
            "ReturnType",
            "%s does not support %s: the work happens after the method returns. Return the value itself, or a CompletableFuture."),
    BULK_METHOD("BulkMethod", "each = \"%s\": %s."),
    MISPLACED("Misplaced", "%s cannot work %s. %s."),
    INACCESSIBLE(
            "Inaccessible",
            "Generated code in this package cannot see %s. Make it package-private or, in another package, public."),
    SYNCHRONIZED(
            "Synchronized",
            "The monitor of a synchronized method is held while Corral waits, so all other callers queue behind it. Move it into a synchronized block, or remove it."),
    UNRESOLVED(
            "Unresolved",
            "%s cannot be checked, because %s was not found. Fix that error, or add the missing dependency."),
    CANNOT_WRITE(
            "CannotWrite",
            "The code for %s could not be written: %s. Rename the class that has that name, or clean the build.");

    private final String tag;
    private final String text;

    Message(String tag, String text) {
        this.tag = "Corral" + tag;
        this.text = text;
    }

    public String tag() {
        return tag;
    }

    boolean isWarning() {
        return this == SYNCHRONIZED;
    }

    String format(Object... arguments) {
        StringBuilder line = new StringBuilder("[" + tag + "] ");
        String.format(Locale.ROOT, text, arguments)
                .codePoints()
                .forEach(c ->
                        line.append(isPrintable(c) ? Character.toString(c) : String.format(Locale.ROOT, "\\u%04x", c)));
        return line.toString();
    }

    /** Whether a console or a build log can show this character within a line. */
    public static boolean isPrintable(int codePoint) {
        int type = Character.getType(codePoint);
        return type != Character.CONTROL
                && type != Character.SURROGATE
                && type != Character.LINE_SEPARATOR
                && type != Character.PARAGRAPH_SEPARATOR;
    }
}
