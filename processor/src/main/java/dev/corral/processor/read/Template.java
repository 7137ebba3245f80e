package dev.corral.processor.read;

import java.util.ArrayList;
import java.util.List;

/**
 * A parsed template: texts and placeholders in turn.
 *
 * @param texts what stands before each placeholder and after the last, so one more than there are placeholders
 */
public record Template(List<String> texts, List<Placeholder> placeholders) {
    /** The placeholders, with a colon between each two. */
    public static Template joining(List<String> names) {
        List<String> texts = new ArrayList<>(List.of(""));
        List<Placeholder> placeholders = new ArrayList<>();
        for (String name : names) {
            placeholders.add(new Placeholder(List.of(name), false, false));
            texts.add(placeholders.size() < names.size() ? ":" : "");
        }
        return new Template(texts, placeholders);
    }

    /** The names in a path such as {@code query.shopId}. */
    public static List<String> steps(String dotted) {
        return List.of(dotted.split("\\.", -1));
    }

    public boolean isOnePlaceholder() {
        return texts.equals(List.of("", ""));
    }

    @Override
    public String toString() {
        StringBuilder source = new StringBuilder(texts.get(0));
        for (int i = 0; i < placeholders.size(); i++) {
            source.append(placeholders.get(i)).append(texts.get(i + 1));
        }
        return source.toString();
    }

    /**
     * One placeholder.
     *
     * @param path a root as written ({@code id}, {@code region()}, {@code @locale}) and the names of properties
     */
    public record Placeholder(List<String> path, boolean hashed, boolean hashTag) {
        public String root() {
            return path.get(0);
        }

        public List<String> steps() {
            return path.subList(1, path.size());
        }

        @Override
        public String toString() {
            String plain = "{" + String.join(".", path) + (hashed ? "|hash}" : "}");
            return hashTag ? "{" + plain + "}" : plain;
        }
    }
}
