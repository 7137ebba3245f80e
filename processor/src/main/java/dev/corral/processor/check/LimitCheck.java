package dev.corral.processor.check;

import dev.corral.generated.KeyShapes;
import dev.corral.processor.keys.ResolvedKey;
import dev.corral.processor.model.Answer;
import dev.corral.processor.model.Answer.Question;
import dev.corral.processor.model.Builder;
import dev.corral.processor.model.KeyPart;
import dev.corral.processor.model.KeyType;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import java.util.List;
import java.util.regex.Pattern;

/** Checks {@code RateLimited}. */
final class LimitCheck {
    private static final Pattern PERMITS = Pattern.compile("0*[1-9]\\d{0,17}");

    private final Context context;
    private final References references;
    private final SharedNames names;

    LimitCheck(Context context, References references, SharedNames names) {
        this.context = context;
        this.references = references;
        this.names = names;
    }

    void check(MethodDraft draft, Annotation limit, int index) {
        String name = context.settings.name(limit);
        context.settings.positive(limit, "per");
        context.settings.duration(limit, "maxWait");
        cost(draft, limit, index, capacity(limit));
        references.fallback(draft, limit);
        context.keys.key(draft.method(), limit).ifPresent(key -> {
            names.limit(draft.method(), limit, key);
            Builder builder = Builder.of(
                    Builder.Kind.LIMIT, name, context.owner(), key.template().toString(), key.parts());
            draft.build(Question.LIMIT, builder, index, KeyShapes.ofEntry(key.shape(), List.of()));
        });
    }

    /** The most permits that one call can ever get. */
    private long capacity(Annotation limit) {
        long permits = positive(limit, "limit");
        if (limit.number("burst").longValue() == -1) {
            return permits;
        }
        if (!limit.string("algorithm").equals("TOKEN_BUCKET")) {
            context.report.add(
                    limit.place("burst"),
                    Message.CONTRADICTION,
                    "burst",
                    "the algorithm " + limit.string("algorithm"),
                    "Remove it, or write algorithm = Algorithm.TOKEN_BUCKET");
            return permits;
        }
        return positive(limit, "burst");
    }

    private long positive(Annotation limit, String attribute) {
        long number = limit.number(attribute).longValue();
        if (number < 1) {
            context.report.add(limit.place(attribute), Message.BAD_NUMBER, attribute, number, "at least 1");
        }
        return number < 1 ? Long.MAX_VALUE : number;
    }

    private void cost(MethodDraft draft, Annotation limit, int index, long capacity) {
        String cost = limit.string("cost").strip();
        Place place = limit.place("cost");
        if (PERMITS.matcher(cost).matches()) {
            long permits = Long.parseLong(cost);
            if (permits > capacity) {
                context.report.add(
                        place,
                        Message.CONTRADICTION,
                        "cost = \"" + cost + "\"",
                        "a limit that never has more than " + capacity + " permits",
                        "Lower the cost, or raise the limit");
            } else if (permits > 1) {
                draft.answer(Question.COST, new Answer.Permits(permits), index);
            }
            return;
        }
        context.keys
                .resolve(context.keys.scope(draft.method(), limit, ""), cost, place)
                .ifPresent(key -> {
                    if (isNumber(key)) {
                        draft.build(
                                Question.COST,
                                Builder.of(Builder.Kind.COST, "", context.owner(), cost, key.parts()),
                                index);
                    } else {
                        context.report.add(place, Message.BAD_COST, cost);
                    }
                });
    }

    private static boolean isNumber(ResolvedKey key) {
        if (!key.template().isOnePlaceholder()) {
            return false;
        }
        KeyPart.Value value = key.values().get(0);
        KeyType.Form form = value.projection().type().form();
        return !value.hashed() && (form == KeyType.Form.WHOLE || form == KeyType.Form.BOXED_WHOLE);
    }
}
