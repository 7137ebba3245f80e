package dev.corral.example.shop.live;

import java.time.Duration;
import java.util.Map;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Shopping carts, as hashes. Whatever a customer is called, their key is theirs alone. */
@RestController
class Carts {
    private final StringRedisTemplate redis;
    private final ShopData keys;

    Carts(StringRedisTemplate redis, ShopData keys) {
        this.redis = redis;
        this.keys = keys;
    }

    @PostMapping("/customers/{customer}/cart")
    void add(@PathVariable String customer, @RequestParam long product) {
        String cart = keys.cart(customer);
        redis.opsForHash().increment(cart, Long.toString(product), 1);
        redis.expire(cart, Duration.ofDays(7));
    }

    @GetMapping("/customers/{customer}/cart")
    Map<String, String> contents(@PathVariable String customer) {
        return redis.<String, String>opsForHash().entries(keys.cart(customer));
    }
}
