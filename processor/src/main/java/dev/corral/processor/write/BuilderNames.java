package dev.corral.processor.write;

import dev.corral.processor.model.Builder;

/** What a builder is called, and what its Javadoc says. */
final class BuilderNames {
    private BuilderNames() {}

    /** The name to try at this attempt, counted from 0, when other keys with the same parameters took the earlier ones. */
    static String name(Builder builder, String annotatedMethod, int attempt) {
        String method = Identifiers.capitalized(annotatedMethod);
        String name = switch (builder.kind()) {
            case CACHE -> Identifiers.method(builder.name(), "");
            case LOCK -> Identifiers.method(builder.name(), "Lock");
            case LIMIT -> Identifiers.method(builder.name(), "Limit");
            case TAG -> Identifiers.method(builder.name(), "Tag");
            case APP_KEY, GLOBAL_APP_KEY -> annotatedMethod;
            case EVICTED_ENTRY -> "entryEvictedBy" + method;
            case EVICTED_TAGS -> "tagsEvictedBy" + method;
            case WRITTEN_ENTRY -> "entryWrittenBy" + method;
            case QUEUE -> "queueKeyOf" + method;
            case COST -> "costOf" + method;
        };
        if (attempt == 0) {
            return name;
        }
        return isPublic(builder) ? name + "For" + method + (attempt > 1 ? attempt + 1 : "") : name + (attempt + 1);
    }

    /** Whether it is for the application, and not only for the description. */
    static boolean isPublic(Builder builder) {
        return switch (builder.kind()) {
            case CACHE, LOCK, LIMIT, TAG, APP_KEY, GLOBAL_APP_KEY -> true;
            default -> false;
        };
    }

    static String summary(Builder builder) {
        String subject = switch (builder.kind()) {
            case CACHE -> "An entry of cache " + builder.name();
            case LOCK -> "Lock " + builder.name();
            case LIMIT -> "A budget of limit " + builder.name();
            case TAG -> "A tag";
            default -> "A key";
        };
        return subject + (builder.template().isEmpty() ? "." : ": <code>" + asComment(builder.template()) + "</code>.");
    }

    /** Keeps a template from ending the comment, or from being read as a Unicode escape, a tag or HTML. */
    private static String asComment(String template) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < template.length(); i = template.offsetByCodePoints(i, 1)) {
            int c = template.codePointAt(i);
            if (c < ' ' || c > '~' || "*\\@<>&".indexOf(c) >= 0) {
                text.append("&#").append(c).append(';');
            } else {
                text.append((char) c);
            }
        }
        return text.toString();
    }
}
