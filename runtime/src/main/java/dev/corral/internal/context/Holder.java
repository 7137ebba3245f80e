package dev.corral.internal.context;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.task.TaskDecorator;

/** Sets a thread-local holder for the length of a task. */
final class Holder {
    private Holder() {}

    /** Gives a task the value that the holder had when the task was decorated. */
    static <T> TaskDecorator carrying(Supplier<@Nullable T> read, Consumer<@Nullable T> write) {
        return task -> {
            T captured = read.get();
            return () -> runWith(read, write, captured, task);
        };
    }

    static <T> void runWith(Supplier<@Nullable T> read, Consumer<@Nullable T> write, @Nullable T value, Runnable task) {
        T before = read.get();
        write.accept(value);
        try {
            task.run();
        } finally {
            write.accept(before);
        }
    }
}
