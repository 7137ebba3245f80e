package dev.corral.internal.codec;

import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/**
 * A value with no declared parts.
 *
 * @param type the exact class, since a subclass could hold more
 * @param immutable whether instances never change
 */
record ScalarForm<T>(Class<T> type, boolean immutable, BiConsumer<JsonWriter, T> writer, Function<Reading, T> reader)
        implements Form {
    @Override
    public void write(Object value, Writing out) {
        if (value.getClass() != type) {
            throw Refusal.unexpectedClass(value, type);
        }
        writer.accept(out.json, type.cast(value));
    }

    @Override
    public Object read(Reading in) {
        return reader.apply(in);
    }

    ScalarForm<T> mutable() {
        return new ScalarForm<>(type, false, writer, reader);
    }

    static <T> ScalarForm<T> scalar(Class<T> type, BiConsumer<JsonWriter, T> writer, Function<Reading, T> reader) {
        return new ScalarForm<>(type, true, writer, reader);
    }

    static <T> ScalarForm<T> text(Class<T> type, Function<T, String> print, Function<String, T> parse) {
        return scalar(type, (json, value) -> json.writeString(print.apply(value)), in -> parse.apply(in.string()));
    }

    static <T> ScalarForm<T> number(Class<T> type, ToLongFunction<T> print, LongFunction<T> parse) {
        return scalar(
                type,
                (json, value) -> json.writeNumber(print.applyAsLong(value)),
                in -> parse.apply(in.json.getLongValue()));
    }

    static <T> ScalarForm<T> numbers(Class<T> type, int count, Function<T, long[]> split, Function<long[], T> join) {
        return scalar(type, (json, value) -> json.writeArray(split.apply(value)), in -> {
            in.startArray();
            long[] numbers = new long[count];
            for (int i = 0; i < count; i++) {
                numbers[i] = in.nextLong();
            }
            in.endArray();
            return join.apply(numbers);
        });
    }
}
