package dev.corral.example.shop.live;

import dev.corral.annotations.RedisKey;
import java.time.LocalDate;

/** Every key and channel of the shop's own, in one place. The processor checks them and writes the implementation. */
public interface ShopData {
    /** A hash from product id to quantity. */
    @RedisKey("cart:{customer}")
    String cart(String customer);

    /** A sorted set of product ids, scored by sales. */
    @RedisKey("ranking:{day}")
    String ranking(LocalDate day);

    /** A list of parcels to pack, oldest first. */
    @RedisKey("parcels")
    String parcels();

    /** A channel that carries the customer of each sale. */
    @RedisKey("sales:{productId}")
    String sales(long productId);
}
