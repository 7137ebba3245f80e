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
        for (int i = 1; i <= names.size(); i++) {
            texts.add(i < names.size() ? ":" : "");
        }
        return new Template(
                texts,
                names.stream()
                        .map(name -> new Placeholder(List.of(name), false, false))
                        .toList());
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
