package dev.corral.example.shop;

import dev.corral.annotations.RateLimited;
import java.math.BigDecimal;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.util.Assert;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class CustomerController {
    private final Checkout checkout;
    private final GiftCards giftCards;
    private final History history;

    CustomerController(Checkout checkout, GiftCards giftCards, History history) {
        this.checkout = checkout;
        this.giftCards = giftCards;
        this.history = history;
    }

    @PostMapping("/customers/{customer}/purchases")
    ResponseEntity<Void> buy(@PathVariable String customer, @RequestParam long product) {
        return new ResponseEntity<>(checkout.buy(product, customer) ? HttpStatus.OK : HttpStatus.GONE);
    }

    /** A refused call answers 429 with {@code Retry-After}. */
    @PostMapping("/coupons")
    @RateLimited(name = "coupons", key = "{@clientIp}", limit = 100, per = "10m")
    public String coupon() {
        return UUID.randomUUID().toString();
    }

    @PostMapping("/payments")
    BigDecimal pay(@RequestParam String giftCard, @RequestParam BigDecimal amount) {
        Assert.isTrue(amount.signum() > 0, "The amount must be above zero");
        return giftCards.pay(giftCard, amount);
    }

    @PutMapping("/customers/{customer}/last-viewed")
    void viewed(@PathVariable String customer, @RequestParam long product) {
        history.viewed(customer, product);
    }

    @GetMapping("/customers/{customer}/last-viewed")
    ResponseEntity<Long> lastViewed(@PathVariable String customer) {
        return ResponseEntity.of(history.lastViewed(customer));
    }
}
