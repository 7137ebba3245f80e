package dev.corral.processor.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** The dotted paths that a key leaves out, as seen from one value. */
public record Ignored(SortedSet<String> paths) {
    public static final Ignored NOTHING = of(List.of());

    public static Ignored of(List<String> paths) {
        return new Ignored(new TreeSet<>(paths));
    }

    public boolean has(String path) {
        return paths.contains(path);
    }

    /** What is ignored inside the value at the end of this path. */
    public Ignored below(List<String> path) {
        if (paths.isEmpty()) {
            return this;
        }
        String prefix = String.join(".", path) + ".";
        return of(paths.stream()
                .filter(each -> each.startsWith(prefix))
                .map(each -> each.substring(prefix.length()))
                .toList());
    }

    Ignored and(List<String> more) {
        List<String> all = new ArrayList<>(paths);
        all.addAll(more);
        return of(all);
    }

    @Override
    public String toString() {
        return paths.isEmpty() ? "" : " without " + String.join(", ", paths);
    }
}
