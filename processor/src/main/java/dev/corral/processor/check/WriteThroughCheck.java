package dev.corral.processor.check;

import dev.corral.processor.keys.Ignored;
import dev.corral.processor.keys.KeyScope;
import dev.corral.processor.keys.ResolvedKey;
import dev.corral.processor.model.Answer.Question;
import dev.corral.processor.model.Builder;
import dev.corral.processor.model.KeyPart;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Returns;
import dev.corral.processor.read.Spelling;
import dev.corral.processor.read.Template;
import dev.corral.processor.read.Template.Placeholder;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** Checks {@code WriteThrough}, which must store the very entry that the cached method would: same type, same tags. */
final class WriteThroughCheck {
    private final Context context;
    private final CacheDirectory directory;

    WriteThroughCheck(Context context, CacheDirectory directory) {
        this.context = context;
        this.directory = directory;
    }

    void check(MethodDraft draft, Annotation write, int index) {
        KeyScope scope = context.keys.scope(draft.method(), write, "");
        Target.find(context, directory, scope, write).ifPresent(target -> {
            Cache cache = target.cache();
            Returns returns = Returns.of(draft.method(), context.mirrors);
            TypeMirror written = context.mirrors.boxed(returns.value());
            if (returns.isVoid() || !context.mirrors.types().isAssignable(written, cache.valueType())) {
                context.report.add(
                        write.place(),
                        Message.WRITTEN_TYPE,
                        cache.name(),
                        Spelling.of(cache.valueType()),
                        Spelling.of(returns.value()));
            }
            List<List<KeyPart>> tags = new ArrayList<>();
            for (ResolvedKey tag : cache.tags()) {
                translate(scope, tag, target)
                        .ifPresentOrElse(
                                own -> tags.add(own.parts()),
                                () -> context.report.add(
                                        write.place("key"), Message.WRITTEN_TAG, cache.name(), tag.template()));
            }
            Builder builder = Builder.of(
                            Builder.Kind.WRITTEN_ENTRY,
                            cache.name(),
                            target.owner(),
                            "",
                            target.key().parts())
                    .tagged(tags);
            draft.build(Question.WRITTEN_ENTRY, builder, index, builder.readsResult());
        });
    }

    /** The cache's tag in terms of this method's inputs. */
    private static Optional<ResolvedKey> translate(KeyScope scope, ResolvedKey tag, Target target) {
        List<KeyPart.Value> values = new ArrayList<>();
        for (Placeholder placeholder : tag.template().placeholders()) {
            Optional<List<String>> path = ownPath(
                    placeholder, target.cache().key().template(), target.key().template());
            if (path.isEmpty()) {
                return Optional.empty();
            }
            try {
                values.add(
                        scope.value(new Placeholder(path.get(), placeholder.hashed(), false), Ignored.NOTHING, false));
            } catch (Rejection cannotBeComputed) {
                return Optional.empty();
            }
        }
        return Optional.of(new ResolvedKey(tag.template(), values))
                .filter(own -> own.shape().equals(tag.shape()));
    }

    /** Where the cache's key reads a value, or an object that holds it, this key reads the same at that position. */
    private static Optional<List<String>> ownPath(Placeholder wanted, Template theirs, Template own) {
        for (int i = 0; i < theirs.placeholders().size(); i++) {
            List<String> prefix = theirs.placeholders().get(i).path();
            if (wanted.path().size() >= prefix.size()
                    && wanted.path().subList(0, prefix.size()).equals(prefix)) {
                List<String> path = new ArrayList<>(own.placeholders().get(i).path());
                path.addAll(wanted.path().subList(prefix.size(), wanted.path().size()));
                return Optional.of(path);
            }
        }
        return Optional.empty();
    }
}
