package mistakes;

import dev.corral.annotations.*;
import jakarta.persistence.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.Stream;
import org.springframework.data.domain.*;
import org.springframework.scheduling.annotation.Scheduled;
import reactor.core.publisher.*;

public class Mistakes {
    record Query(long shopId, String text) {}
    record Product(long id, long shopId) {}
    record Loose(String name, Map<String, List<Object>> extras) {}
    record Growing<T>(T value, Growing<List<T>> left, Growing<Set<T>> right) {}
    static class Closed { private String secret; }
    static class Params extends HashMap<String, String> { int limit; }
    private record Hidden(long id) {}
    class Inner { int x; }
    @Entity static class Owner { @Id Long id; @OneToMany List<Pet> pets; }
    @Entity static class Pet { @Id Long id; @ManyToOne Owner owner; }
    @Entity static class Visit { @ManyToOne(fetch = FetchType.LAZY) public Product getProduct() { return null; } }
    interface Projection { String getName(); }
    sealed interface Either<T> {}
    record Left<T>(T value) implements Either<T> {}

    interface Syntax {
        @DistributedLock(name = "a", key = "#id") void a(long id); //! TemplateSyntax: Write {id}
        @DistributedLock(name = "b", key = "'all'") void b(); //! TemplateSyntax: looks like SpEL
        @DistributedLock(name = "c", key = "${region}") void c(); //! TemplateSyntax: is not expanded
        @DistributedLock(name = "d", key = "{id") void d(long id); //! TemplateSyntax: without its partner
        @DistributedLock(name = "e", key = "{q.getText()}") void e(Query q); //! TemplateSyntax: is not a placeholder
        @DistributedLock(name = "f", key = "{id|md5}") void f(long id); //! TemplateSyntax: the only filter
        @DistributedLock(name = "g", key = "{{id}}") void g(long id); //! TemplateSyntax: hash tag
        @DistributedLock(name = "h", key = "a\tb") void h(); //! TemplateSyntax: U+0009
        @DistributedLock(name = "m", key = "a\u2028b") void m(); //! TemplateSyntax: U+2028
        @StampedeSafe(name = "i", ttl = "1m", tags = "") String i(); //! TemplateSyntax: cannot be empty
        @DistributedLock(name = "user:detail") void j(); //! BadName: as in 'user.detail'
        @DistributedLock(name = "${lock}") void k(); //! BadName: not expanded
        @DistributedLock(name = "l", key = "{a}{b}") void l(long a, long b); //! AmbiguousKey: Write {a}:{b}
    }

    static class Names {
        @DistributedLock(name = "a", key = "{shopid}") void a(long shopId) {} //! UnknownParameter: Did you mean 'shopId'?
        @DistributedLock(name = "b", key = "{@principle}") void b() {} //! UnknownParameter: Did you mean '@principal'?
        @DistributedLock(name = "c", key = "{result.id}") Product c() { return null; } //! UnknownParameter: only @Evict and @WriteThrough
        @DistributedLock(name = "d", key = "{page.pageNumbr}") void d(Pageable page) {} //! UnknownProperty: Pageable has no property 'pageNumbr'. Did you mean 'pageNumber'?
        @DistributedLock(name = "e", key = "{closed.secret}") void e(Closed closed) {} //! UnknownProperty: Give it a public getter
        @DistributedLock(name = "f", key = "{regoin()}") void f() {} //! UnknownMethod: Did you mean 'region'?
        @DistributedLock(name = "g", key = "{secret()}") void g() {} //! UnknownMethod: hidden from generated code
        @DistributedLock(name = "h", key = "{region()}") static void h() {} //! UnknownMethod: Make it static too
        @DistributedLock(name = "i", key = "{risky()}") void i() {} //! UnknownMethod: checked exception
        @StampedeSafe(name = "j", ttl = "1m") @CacheKey(ignore = "q.txt") String j(Query q) { return ""; } //! UnknownProperty: Did you mean 'text'?
        @WriteBehind(name = "k") @DistributedLock(name = "k", key = "{@principal}") void k() {} //! UnknownParameter: to the worker
        String region() { return ""; }
        String risky() throws Exception { return ""; }
        private String secret() { return ""; }
    }

    @CacheKey("{nmae}") static class Typo { String name; } //! UnknownProperty: Did you mean 'name'?
    @CacheKey("({name})") static class Brackets { String name; } //! TemplateSyntax: '('
    @CacheKey static class Bare { String name; } //! NoEffect: Give it a template

    interface Keys {
        @StampedeSafe(name = "a", ttl = "1m") @CacheKey("{id}") String a(long id, Locale locale); //! IncompleteKey: leaves out locale,
        @StampedeSafe(name = "b", ttl = "1m") @CacheKey("{page.pageNumber}") String b(Pageable page); //! IncompleteKey: page.pageSize, page.sort
        @StampedeSafe(name = "c", ttl = "1m") @CacheKey("{q.shopId}") String c(Query q); //! IncompleteKey: ignore = "q.text"
        @StampedeSafe(name = "d", ttl = "1m") @CacheKey("{ids.size}") String d(List<Long> ids); //! IncompleteKey: leaves out ids,
        @StampedeSafe(name = "e", ttl = "1m") @CacheKey("{day.year}") String e(java.time.LocalDate day); //! IncompleteKey: leaves out day,
        @StampedeSafe(name = "f", ttl = "1m") @CacheKey("{pet.owner.id}") String f(Pet pet); //! IncompleteKey: leaves out pet.id,
        @StampedeSafe(name = "g", ttl = "1m") @CacheKey("{params.limit}") String g(Params params); //! IncompleteKey: leaves out params,
        @StampedeSafe(name = "h", ttl = "1m") @CacheKey(value = "{id}", ignore = "id") String h(long id); //! Contradiction: {id} in the key
        @StampedeSafe(name = "i", ttl = "1m") @CacheKey(ignore = "page.sort") String i(Pageable page); //! NoEffect: always written whole
        @StampedeSafe(name = "j", ttl = "1m") String j(
                long id,
                Object anything); //! KeyType: anything cannot be written into a key
        @StampedeSafe(name = "k", ttl = "1m") String k(Stream<String> names); //! KeyType: Stream<String>, which has no stable text
        @StampedeSafe(name = "l", ttl = "1m") <T> String l(T id); //! KeyType: type variable T
        @StampedeSafe(name = "m", ttl = "1m") String m(Loose loose); //! KeyType: loose.extras[][] cannot
        @StampedeSafe(name = "n", ttl = "1m") String n(Closed closed); //! KeyType: has no getter
        @StampedeSafe(name = "o", ttl = "1m") String o(Projection view); //! KeyType: implementations may hold anything
        @StampedeSafe(name = "p", ttl = "1m") String p(Owner owner); //! KeyType: owner.pets cannot be written into a key: it is a lazy association
        @StampedeSafe(name = "q", ttl = "1m") String q(Growing<String> tree); //! KeyType: without end
        @StampedeSafe(name = "r", ttl = "1m") String r(Params params); //! KeyType: a collection with fields of its own
        @StampedeSafe(name = "s", ttl = "1m") String s(Inner inner); //! KeyType: inner class
        @StampedeSafe(name = "t", ttl = "1m") String t(Hidden hidden); //! Inaccessible: Mistakes.Hidden
    }

    enum Region {
        EU, US;

        @StampedeSafe(name = "a", ttl = "1m") String a(long id) { return ""; } //! IncompleteKey: Write @CacheKey("{name()}:{id}")
        @StampedeSafe(name = "b", ttl = "1m") @CacheKey("{shared()}") String b() { return ""; } //! IncompleteKey: which Region is called
        static String shared() { return ""; }
    }

    record Table(String name, Runnable source, int shard) {
        @StampedeSafe(name = "a", ttl = "1m") String a() { return ""; } //! IncompleteKey: Write @CacheKey("{name()}:{shard()}")
    }

    interface Orders {
        record Shop(long id) {}

        @StampedeSafe(name = "pair", ttl = "1m", tags = "t:{userId}:{shopId}") String pair(long userId, long shopId);
        @Evict(name = "pair") void a(long shopId, long userId); //! KeyMismatch: in another order
        @WriteThrough(name = "pair", key = "{shop.id}:{userId}") String b(long userId, Shop shop); //! KeyMismatch: in another order
        @Evict(name = "pair", key = "{q.shopId}:{userId}") void c(long userId, Query q); //! KeyMismatch: in another order
        @Evict(tags = "t:{shopId}:{userId}") void d(long userId, long shopId); //! KeyMismatch: in another order
    }

    interface Bounds {
        @StampedeSafe(name = "a", ttl = "1m") <T extends Enum<T>> String a(List<T> all);
        @StampedeSafe(name = "b", ttl = "1m") <T> String b(List<T> all); //! KeyType: type variable T
        @StampedeSafe(name = "c", ttl = "1m") Window<String> c(); //! ValueType: Copy its data into a record
        @DistributedLock(name = "d", fallback = "narrow") long d(); //! BadReference: returns int
        int narrow();
    }

    interface Values {
        @StampedeSafe(name = "a", ttl = "1m") void a(); //! ValueType: is void
        @StampedeSafe(name = "b", ttl = "1m") Object b(); //! ValueType: bare Object
        @StampedeSafe(name = "c", ttl = "1m") Stream<String> c(); //! ValueType: Stream<String>
        @StampedeSafe(name = "d", ttl = "1m") <T> List<T> d(); //! ValueType: type variable T
        @StampedeSafe(name = "e", ttl = "1m") Page<Projection> e(); //! ValueType: which any class may implement
        @StampedeSafe(name = "f", ttl = "1m") Optional<Pet> f(); //! ValueType: Pet.owner.pets cannot come back from Redis equal: it is a lazy association
        @StampedeSafe(name = "g", ttl = "1m") Visit g(); //! ValueType: Visit.getProduct()
        @StampedeSafe(name = "h", ttl = "1m") CompletableFuture<Void> h(); //! ValueType: is void
        @StampedeSafe(name = "i", ttl = "1m") Growing<String> i(); //! ValueType: grows without end
        @StampedeSafe(name = "j", ttl = "1m") Params j(); //! ValueType: inherits fields from HashMap
        @StampedeSafe(name = "k", ttl = "1m") Inner k(); //! ValueType: Make the class static
        @StampedeSafe(name = "l", ttl = "1m") Either<Runnable> l(); //! ValueType: <Left>.value
        @org.springframework.data.jpa.repository.EntityGraph(attributePaths = "owner") @StampedeSafe(name = "n", ttl = "1m") Pet n(); //! ValueType: Pet.owner.pets
        @WriteBehind(name = "m") void m(Runnable task); //! ValueType: Runnable
    }

    interface Numbers {
        @StampedeSafe(name = "a", ttl = "600") String a(); //! BadDuration: has no unit
        @StampedeSafe(name = "b", ttl = "0s") String b(); //! BadDuration: ttl cannot be zero
        @StampedeSafe(name = "c", ttl = "") String c(); //! BadDuration: is not a duration
        @StampedeSafe(name = "d", ttl = "${ttl}") String d(); //! BadDuration: override it by name
        @StampedeSafe(name = "e", ttl = "1m", jitter = 10) String e(); //! BadNumber: below 1
        @StampedeSafe(name = "f", ttl = "1m", nullTtl = "2m") String f(); //! Contradiction: nullTtl = "2m" contradicts ttl = "1m"
        @StampedeSafe(name = "g", ttl = "1m") @EarlyRefresh(beta = 0) String g(); //! BadNumber: beta
        @EarlyRefresh String h(); //! NoEffect: @EarlyRefresh
        @CacheKey("{id}") @DistributedLock(name = "i") void i(long id); //! NoEffect: @CacheKey
        @DistributedLock(name = "j", skipIfHeld = true) int j(); //! SkippedResult: has no int to return
        @DistributedLock(name = "k", skipIfHeld = true, maxWait = "1s") void k(); //! Contradiction: never waits
        @DistributedLock(name = "l", holdAtLeast = "2m", holdAtMost = "1m") void l(); //! Contradiction: holdAtMost
        @DistributedLock(name = "m", lease = "5ms") void m(); //! BadDuration: at least 100ms
        @Scheduled(fixedRate = 1) @DistributedLock(name = "n", skipIfHeld = true) void n(); //! ScheduledLock: must state
        @RateLimited(name = "o", limit = 0, per = "1s") void o(); //! BadNumber: at least 1
        @RateLimited(name = "p", limit = 5, per = "PT-1S") void p(); //! BadDuration: out of range
        @RateLimited(name = "q", limit = 5, per = "1s", burst = 9) void q(); //! Contradiction: TOKEN_BUCKET
        @RateLimited(name = "r", limit = 5, per = "1s", cost = "6") void r(); //! Contradiction: never has more than 5
        @RateLimited(name = "s", limit = 5, per = "1s", cost = "-1") void s(); //! BadNumber: neither a positive number
        @RateLimited(name = "t", limit = 5, per = "1s", cost = "{name}") void t(String name); //! BadNumber: whole-number placeholder
    }

    interface Catalog {
        @StampedeSafe(name = "product", ttl = "1m") Product find(long id);
        @StampedeSafe(name = "listing", ttl = "1m", tags = "shop:{shopId}") @CacheKey(value = "{id}", ignore = "shopId") Product listing(long id, long shopId);
        @Evict(name = "prodcut") void a(long id); //! UnknownCache: Did you mean 'product'?
        @Evict(name = "product") void b(long id, String reason); //! KeyMismatch: never meets
        @Evict(name = "product", key = "{sku}") void c(String sku); //! KeyMismatch: {String}
        @Evict(name = "product", key = "id:{id}") void d(long id); //! KeyMismatch: whose key is "{id}"
        @Evict(tags = "shops:{shopId}") void e(long shopId); //! UnknownTag: Its tags are "shop:{shopId}"
        @Evict(tags = "shop:{name}") void f(String name); //! UnknownTag: shop:{String}
        @Evict void g(); //! NoEffect: name of a cache
        @Evict(name = "product", key = "{id}", allEntries = true) void h(long id); //! Contradiction: key contradicts allEntries
        @Evict(name = "product", allTenants = true) void i(long id); //! Contradiction: allTenants
        @Evict(name = "product", tags = "shop:{id}") void j(long id); //! Contradiction: name contradicts tags
        @Evict(name = "product", key = "{result.id}", alsoBefore = true) Product k(); //! Contradiction: alsoBefore
        @Evict(name = "product", each = "id") void l(long id); //! BulkMethod: not a collection
        @Evict(name = "product", each = "ids", key = "{id}") void m(long id, List<Long> ids); //! BulkMethod: does not use it
        @WriteThrough(name = "product") String n(long id); //! WriteThrough: holds Product, but the method returns String
        @WriteThrough(name = "listing", key = "{result.id}") Product o(); //! WriteThrough: Use @Evict
        @StampedeSafe(name = "p", ttl = "1m") @Evict(name = "p") String p(long id); //! Contradiction: revoke
        @StampedeSafe(name = "q", ttl = "1m", each = "ids") List<Product> q(List<Long> ids); //! BulkMethod: Return Map<Long, V>
        @StampedeSafe(name = "r", ttl = "1m", each = "idz") Map<Long, Product> r(List<Long> ids); //! UnknownParameter: Did you mean 'ids'?
        @Evict(name = "product") @Evict(name = "product", key = "{other}") void s(long id); //! UnknownParameter: 'other'
    }

    interface Elsewhere {
        @Evict(name = "product") void a(long id); //! UnknownCache: declaredIn
        @Evict(name = "product", declaredIn = Catalog.class) void b(UUID id); //! KeyMismatch: {UUID}
    }

    static class Helpers {
        @DistributedLock(name = "a", fallback = "bussy") void a() {} //! BadReference: Did you mean 'busy'?
        @DistributedLock(name = "b", fallback = "hidden") void b() {} //! BadReference: is private
        @DistributedLock(name = "c", fallback = "busy") void c(long id) {} //! BadReference: Declare it as: void busy(long)
        @DistributedLock(name = "d", fallback = "busy") String d() { return ""; } //! BadReference: returns void
        @DistributedLock(name = "e", fallback = "e") void e() {} //! BadReference: itself
        @DistributedLock(name = "f", fallback = "busy") static void f() {} //! BadReference: is not static
        @DistributedLock(name = "g", fallback = "risky") void g() {} //! BadReference: throws Exception
        @StampedeSafe(name = "h", ttl = "1m", unless = "#result == null") String h() { return ""; } //! BadReference: no expression language
        @StampedeSafe(name = "i", ttl = "1m", condition = "busy") String i() { return ""; } //! BadReference: boolean busy()
        @StampedeSafe(name = "j", ttl = "1m", unless = "isZero") Long j() { return 0L; } //! BadReference: takes other parameters
        void busy() {}
        void risky() throws Exception {}
        boolean isZero(long count) { return count == 0; }
        private void hidden() {}
    }

    interface Shared {
        @StampedeSafe(name = "a", ttl = "1m") Product a(long id);
        @StampedeSafe(name = "a", ttl = "2m") Product a(int id); //! Conflict: another ttl on a()
        @StampedeSafe(name = "a", ttl = "60s") Query a(Long id); //! Conflict: value type
        @StampedeSafe(name = "a", ttl = "1m", tags = "all") Product a(short id); //! Conflict: set of tags
        @StampedeSafe(name = "a", ttl = "1m") Product byShop(long shopId); //! KeyCollision: of a()
        @StampedeSafe(name = "a", ttl = "1m") Product a(String sku); //! KeyCollision: {String}
        @StampedeSafe(name = "b", ttl = "1m") List<Product> all();
        @StampedeSafe(name = "b", ttl = "1m") List<Product> active(); //! KeyCollision: of all()
        @StampedeSafe(name = "c", ttl = "1m") String named(String name);
        @StampedeSafe(name = "c", ttl = "1m") @CacheKey("default") String standard(); //! KeyCollision: "default"
        @DistributedLock(name = "d", key = "{id}") void one(long id);
        @DistributedLock(name = "d") void every(); //! Conflict: another key
        @DistributedLock(name = "h", key = "60s") void bySeconds();
        @DistributedLock(name = "h", key = "1m") void byMinutes(); //! Conflict: another key
        @StampedeSafe(name = "i", ttl = "1m") String byName(String 名前);
        @StampedeSafe(name = "i", ttl = "1m") String byCity(String 都市); //! KeyCollision: of byName()
        @RateLimited(name = "e", limit = 1, per = "1s") void slow();
        @RateLimited(name = "e", limit = 2, per = "1s") void fast(); //! Conflict: another limit
        @WriteBehind(name = "f") void first();
        @WriteBehind(name = "f", global = true) void second(); //! Conflict: another global on first()
        @RateLimited(name = "g", limit = 1, per = "1s") @RateLimited(name = "g", limit = 1, per = "1m") void stacked(); //! Conflict: its own name
    }

    @Scheduled(cron = "0 0 0 * * *") @interface Nightly {}
    interface Job { @Scheduled(fixedRate = 1) void run(); }

    static class Jobs implements Job {
        @Nightly @DistributedLock(name = "a") void composed() {} //! ScheduledLock: must state
        @DistributedLock(name = "b") public void run() {} //! ScheduledLock: must state
        @DistributedLock(name = "c") void run(int overload) {}
    }

    interface Overlapping {
        @StampedeSafe(name = "a", ttl = "1m") @CacheKey("v{id}") String byId(long id);
        @StampedeSafe(name = "a", ttl = "1m") @CacheKey("v1") String first(); //! KeyCollision: "v1"
        @StampedeSafe(name = "a", ttl = "1m") @CacheKey("{name}") String byName(String name); //! KeyCollision: {String}
        @StampedeSafe(name = "a", ttl = "1m") @CacheKey("latest") String latest();
        @StampedeSafe(name = "a", ttl = "1m") @CacheKey("v{id}:{name}") String both(long id, String name);
        @StampedeSafe(name = "a", ttl = "1m") String byQuery(Query query);
    }

    abstract static class Places {
        @StampedeSafe(name = "a", ttl = "1m") Mono<String> a() { return null; } //! ReturnType: Mono<String>
        @RateLimited(name = "b", limit = 1, per = "1s") Flux<String> b() { return null; } //! ReturnType: Flux<String>
        @DistributedLock(name = "c") Stream<String> c() { return null; } //! ReturnType: Stream<String>
        @DistributedLock(name = "d") Future<String> d() { return null; } //! ReturnType: Future<String>
        @DistributedLock(name = "e") abstract void e(); //! Misplaced: abstract or native
        @WriteBehind(name = "f") int f() { return 0; } //! Misplaced: Return void
        @WriteBehind(name = "g") static void g() {} //! Misplaced: instance method
        @RedisKey("h") String h() { return ""; } //! Misplaced: in an interface
        @DistributedLock(name = "i") synchronized void i() {} //! Synchronized: monitor
    }

    private static class Private { //! Inaccessible: Mistakes.Private
        @DistributedLock(name = "a") void a() {}
    }

    interface Data {
        @RedisKey("{week}:ranking") String a(int week); //! BadName: legal name
        @RedisKey("b:{week}") String b(int week, long shopId); //! IncompleteKey: does not use 'shopId'
        @RedisKey("c:{@principal}") String c(); //! UnknownParameter: in a @RedisKey
        @RedisKey("d:{{x}}:{{y}}") String d(int x, int y); //! TemplateSyntax: only once
        @RedisKey("e:{id}") String e(long id);
        @RedisKey("e:{day}") String f(int day); //! KeyCollision: of e()
        String forgotten(); //! Misplaced: forgotten()
    }
}
