package dev.corral.benchmarks.peers;

import com.alicp.jetcache.anno.CacheConsts;
import com.alicp.jetcache.anno.config.EnableMethodCache;
import com.alicp.jetcache.anno.support.GlobalCacheConfig;
import com.alicp.jetcache.anno.support.JetCacheBaseBeans;
import com.alicp.jetcache.embedded.CaffeineCacheBuilder;
import com.alicp.jetcache.redis.lettuce.RedisLettuceCacheBuilder;
import com.alicp.jetcache.support.Fastjson2KeyConvertor;
import com.alicp.jetcache.support.Kryo5ValueDecoder;
import com.alicp.jetcache.support.Kryo5ValueEncoder;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.corral.benchmarks.work.Product;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.redisson.spring.cache.CacheConfig;
import org.redisson.spring.cache.RedissonSpringCacheManager;
import org.springframework.cache.CacheManager;
import org.springframework.cache.annotation.EnableCaching;
import org.springframework.cache.caffeine.CaffeineCacheManager;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Import;
import org.springframework.data.redis.cache.RedisCacheConfiguration;
import org.springframework.data.redis.cache.RedisCacheManager;
import org.springframework.data.redis.cache.RedisCacheWriter;
import org.springframework.data.redis.cache.RedisCacheWriter.RedisCacheWriterConfigurer;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.serializer.JacksonJsonRedisSerializer;
import org.springframework.data.redis.serializer.RedisSerializationContext.SerializationPair;

/** The peers' cached beans, each in an application context and under a key prefix of its own. */
public record Caches(Clients clients) {
    private static final Duration TTL = Duration.ofMinutes(10);

    @EnableCaching(proxyTargetClass = true)
    @Import(SpringProducts.class)
    static class SpringCaching {}

    @EnableMethodCache(basePackages = "dev.corral.benchmarks.peers", proxyTargetClass = true)
    @Import({JetCacheBaseBeans.class, JetCacheProducts.class})
    static class JetCaching {}

    public SpringProducts caffeine() {
        CaffeineCacheManager manager = new CaffeineCacheManager();
        manager.setCaffeine(Caffeine.newBuilder().maximumSize(100_000).expireAfterWrite(TTL));
        return cachedBy(manager);
    }

    /** Spring's default writer, which does not wait for its writes. */
    public SpringProducts lettuce() {
        return on(clients.lettuce());
    }

    public SpringProducts on(RedisConnectionFactory connections) {
        return redis("lettuce:", connections, writer -> {});
    }

    public SpringProducts jedis() {
        return redis("jedis:", clients.jedis(), writer -> {});
    }

    /** The only setting with which a caller reads its own evict. */
    public SpringProducts immediate() {
        return redis("immediate:", clients.lettuce(), RedisCacheWriterConfigurer::immediateWrites);
    }

    public SpringProducts locking() {
        return redis("locking:", clients.lettuce(), RedisCacheWriterConfigurer::enableLocking);
    }

    public SpringProducts redisson() {
        Map<String, CacheConfig> config = new HashMap<>();
        config.put(SpringProducts.CACHE, new CacheConfig(TTL.toMillis(), 0));
        return cachedBy(new RedissonSpringCacheManager(clients.redisson(), config));
    }

    public JetCacheProducts jetCache() {
        GlobalCacheConfig config = new GlobalCacheConfig();
        config.setLocalCacheBuilders(Map.of(
                CacheConsts.DEFAULT_AREA,
                CaffeineCacheBuilder.createCaffeineCacheBuilder().keyConvertor(Fastjson2KeyConvertor.INSTANCE)));
        config.setRemoteCacheBuilders(Map.of(
                CacheConsts.DEFAULT_AREA,
                RedisLettuceCacheBuilder.createRedisLettuceCacheBuilder()
                        .redisClient(clients.bareLettuce())
                        .keyConvertor(Fastjson2KeyConvertor.INSTANCE)
                        .valueEncoder(Kryo5ValueEncoder.INSTANCE)
                        .valueDecoder(Kryo5ValueDecoder.INSTANCE)));
        return start(JetCaching.class, GlobalCacheConfig.class, config).getBean(JetCacheProducts.class);
    }

    /** With JSON of the declared type, which is faster than Spring's generic JSON. */
    private SpringProducts redis(
            String prefix, RedisConnectionFactory connections, Consumer<RedisCacheWriterConfigurer> writer) {
        return cachedBy(RedisCacheManager.builder(RedisCacheWriter.create(connections, writer))
                .cacheDefaults(RedisCacheConfiguration.defaultCacheConfig()
                        .entryTtl(TTL)
                        .prefixCacheNameWith(prefix)
                        .serializeValuesWith(
                                SerializationPair.fromSerializer(new JacksonJsonRedisSerializer<>(Product.class))))
                .build());
    }

    private SpringProducts cachedBy(CacheManager manager) {
        return start(SpringCaching.class, CacheManager.class, manager).getBean(SpringProducts.class);
    }

    private <T> AnnotationConfigApplicationContext start(Class<?> configuration, Class<T> type, T bean) {
        AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
        context.register(configuration);
        context.registerBean(type, () -> bean);
        context.refresh();
        clients.onClose(context::close);
        return context;
    }
}
