package correct;

import dev.corral.annotations.*;
import dev.corral.keys.CacheRef;
import java.io.IOException;
import java.util.*;
import java.util.concurrent.*;
import org.springframework.scheduling.annotation.Async;

/** Legal code that is awkward to generate for. */
public class Corners {
    public record Key(String value) {}

    public record Source(List<Key> keys) {}

    private record Secret(long id) {}

    @Deprecated
    record Old(int number) {}

    @CacheKey(ignore = "trace")
    record Traced(long shopId, String text, Object trace) {}

    @CacheKey("{code()}")
    interface Coded {
        String code();
    }

    record Item(long id, long shopId) {}

    record Wrapper<T>(T value, List<T> more) {}

    sealed interface Reply<T> {}

    record Found<T>(T value) implements Reply<T> {}

    record Failed<T>(String reason) implements Reply<T> {}

    static class Names {
        @StampedeSafe(name = "default", ttl = "1m") String keyword() { return ""; }
        @StampedeSafe(name = "wait", ttl = "1m") String objectMethod(long millis) { return ""; }
        @StampedeSafe(name = "2fa", ttl = "1m") String digit() { return ""; }
        @StampedeSafe(name = "-", ttl = "1m") String dash() { return ""; }
        @StampedeSafe(name = "a.b", ttl = "1m") String dotted(int id) { return ""; }
        @StampedeSafe(name = "a-b", ttl = "1m") String dashed(int id) { return ""; }
        @StampedeSafe(name = "clash", ttl = "1m") Source clash(Key value, Source item, Map<Key, Key[]> key, int i, int $in, String größe) { return null; }
        @StampedeSafe(name = "hidden", ttl = "1m") private static List<Secret> hidden(Old old) { return null; }
        @DistributedLock(name = "text", key = "*/ \\u002a/ \" $L %s <b> 茶 order#lines:{locale}:{@locale}") void text(Locale locale) {}
        @StampedeSafe(name = "typed", ttl = "1m") @CacheKey("{q.shopId}:{q.text}:{coded}") String typed(Traced q, Coded coded) { return ""; }

        static List<CacheRef<String>> builders() {
            return List.of(Corners_NamesKeys.defaultKey(), Corners_NamesKeys.waitKey(1), Corners_NamesKeys._2fa(), Corners_NamesKeys.aB(1), Corners_NamesKeys.aBForDashed(1));
        }
    }

    interface Identified {
        long id();
    }

    abstract static class Base<T extends Identified> {
        @DistributedLock(name = "item", key = "{item.id}:{all.size}", fallback = "busy") T save(T item, List<? extends T> all) throws IOException { return item; }
        @RateLimited(name = "map", limit = 5, per = "1s", fallback = "none", cost = "{weight}") <R> List<R> map(R[] seeds, Integer weight) { return null; }
        @StampedeSafe(name = "count", ttl = "1m", unless = "isZero", condition = "enabled") long count(int... ids) { return 0; }

        T busy(T item, List<? extends T> all) throws IOException { return item; }
        <Q> List<Q> none(Q[] seeds, Integer weight) { return null; }
        static boolean isZero(long count) { return count == 0; }
        Boolean enabled() { return true; }
    }

    interface Items {
        @StampedeSafe(name = "item", ttl = "1m", tags = "shop:{item.shopId}") CompletionStage<Optional<Item>> refresh(Item item);
        @StampedeSafe(name = "product", ttl = "1m") Item find(long id);
        @StampedeSafe(name = "product", ttl = "60s") Optional<Item> load(Long productId);
        @StampedeSafe(name = "product", ttl = "1m", each = "keys") CompletableFuture<Map<Long, Item>> findAll(long[] keys);
        @StampedeSafe(name = "product", ttl = "1m") @CacheKey("{of.id}") Item reload(Item of);
    }

    static abstract class ItemStore implements Items {
        @WriteThrough(name = "item", key = "{result}") @WriteThrough(name = "product", key = "{result.id}") CompletableFuture<Item> create() { return null; }
        @Evict(name = "product", each = "items", key = "{items.id}") void deleteAll(Iterable<Item> items) {}
        @Async @DistributedLock(name = "report") Future<String> report() { return null; }
        @DistributedLock(name = "report", skipIfHeld = true) Optional<String> tryReport() { return null; }

        @RateLimited(name = "transfer", key = "{from}", limit = 5, per = "1s", algorithm = Algorithm.TOKEN_BUCKET, burst = 9, cost = "9")
        @RateLimited(name = "receipt", key = "{to}", limit = 5, per = "1s", algorithm = Algorithm.TOKEN_BUCKET, burst = 9)
        void transfer(long from, long to) {}

        @WriteBehind(name = "views", key = "{id}") private void viewed(long id) {}
        @WriteBehind(name = "views", key = "{@principal}") final void viewed(List<Item> items) {}
        @StampedeSafe(name = "reply", ttl = "1m") Reply<List<Item>> reply(Wrapper<? extends Item> item, Wrapper<Wrapper<String>> nested) { return null; }
        @StampedeSafe(name = "maybe", ttl = "1m", each = "ids", unless = "isAbsent") Map<String, Optional<Item>> maybe(Set<String> ids, Locale locale) { return null; }
        @Evict(name = "maybe", each = "ids") void forget(String[] ids, Locale locale) {}

        boolean isAbsent(Optional<Item> item) { return item.isEmpty(); }
    }

    enum Jobs {
        ONE;

        @DistributedLock(name = "job", key = "{label()}") void run() {}

        String label() { return name(); }
    }

    enum Region {
        EU, US;

        @StampedeSafe(name = "tax", ttl = "1m") @CacheKey("{name()}:{id}") String tax(long id) { return name(); }
        @StampedeSafe(name = "rate", ttl = "1m") @CacheKey(ignore = "this") String rate(long id) { return ""; }
        @StampedeSafe(name = "all", ttl = "1m") static String all() { return ""; }
    }

    enum Only {
        ONE;

        @StampedeSafe(name = "only", ttl = "1m") String find(long id) { return ""; }
    }

    record Table(String name) {
        @StampedeSafe(name = "row", ttl = "1m") @CacheKey("{name()}:{id}") String row(long id) { return name; }
    }

    record Service(Items items) {
        @StampedeSafe(name = "served", ttl = "1m") String find(long id) { return ""; }
    }

    @CacheKey("{isbn}")
    record Book(String isbn, String title) {}

    interface Wider {
        @StampedeSafe(name = "friends", ttl = "1m", tags = "t:{a}:{b}") boolean friends(long a, long b);
        @Evict(name = "friends") @Evict(name = "friends", key = "{b}:{a}") void part(long a, long b);
        @Evict(tags = {"t:{a}:{b}", "t:{b}:{a}"}) void block(long a, long b);
        @Evict(name = "friends") void shifted(long b, long c);
        @StampedeSafe(name = "book", ttl = "1m") String review(Book book);
        @StampedeSafe(name = "multi", ttl = "1m") org.springframework.util.MultiValueMap<String, Item> multi(org.springframework.util.MultiValueMap<String, String> query);
        @StampedeSafe(name = "enums", ttl = "1m") <E extends Enum<E> & Coded, S extends CharSequence> String enums(Set<E> some, Wrapper<E> one, E[] more, Enum<?> any, List<S> texts, StringBuilder text);
        @StampedeSafe(name = "wide", ttl = "1m", condition = "wanted", unless = "isSmall", fallback = "guess") int wide(int page, String text);

        boolean wanted(long page, CharSequence text);
        boolean isSmall(double result);
        int guess(float page, Object text);
    }

    @Async static class Exports {
        @DistributedLock(name = "export") Future<String> export() { return null; }
    }

    @org.springframework.scheduling.annotation.Scheduled(cron = "0 0 0 * * *") @interface Nightly {}

    interface Cleanup {
        @Nightly @DistributedLock(name = "cleanup", skipIfHeld = true, holdAtLeast = "1m") void nightly();
        @DistributedLock(name = "cleanup", global = true) void byHand();
    }

    interface NamesOfGeneratedCode {
        @StampedeSafe(name = "key", ttl = "1m", tags = {"a:{key}", "b:{key2}"}) String find(String key, byte key2, Short number);
        @DistributedLock(name = "key", key = "{key}-{$in}") void lock(int key, int $in);
    }

    interface Channels {
        @RedisKey("chat:{resolver}:{names}") String chat(String resolver, String... names);
        @RedisKey("room:{id}") String room(long id);
        @RedisKey("room:{id}") String room(Integer id);
        @RedisKey("room:{id}:members") String members(long id);
    }
}
