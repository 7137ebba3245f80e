package dev.corral.example.shop.live;

import dev.corral.example.shop.Sale;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.http.ResponseEntity;
import org.springframework.transaction.event.TransactionalEventListener;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Feeds each committed sale to a leaderboard, a queue and a channel. */
@RestController
class Sales {
    private final StringRedisTemplate redis;
    private final ShopData keys;

    Sales(StringRedisTemplate redis, ShopData keys) {
        this.redis = redis;
        this.keys = keys;
    }

    @TransactionalEventListener
    void announce(Sale sale) {
        String ranking = todaysRanking();
        redis.opsForZSet().incrementScore(ranking, Long.toString(sale.productId()), 1);
        redis.expire(ranking, Duration.ofDays(2));
        redis.opsForList().rightPush(keys.parcels(), sale.productId() + " for " + sale.customer());
        redis.convertAndSend(keys.sales(sale.productId()), sale.customer());
    }

    @GetMapping("/ranking")
    @Nullable
    Set<String> topTen() {
        return redis.opsForZSet().reverseRange(todaysRanking(), 0, 9);
    }

    @PostMapping("/parcels/next")
    ResponseEntity<String> takeParcel() {
        return ResponseEntity.ofNullable(redis.opsForList().leftPop(keys.parcels()));
    }

    private String todaysRanking() {
        return keys.ranking(LocalDate.now(ZoneOffset.UTC));
    }
}
