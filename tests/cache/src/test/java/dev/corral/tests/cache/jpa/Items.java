package dev.corral.tests.cache.jpa;

import dev.corral.annotations.Evict;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteThrough;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
public class Items {
    static final AtomicInteger LOADS = new AtomicInteger();

    @PersistenceContext
    EntityManager entities;

    @Transactional
    public void create(long id) {
        Item item = new Item();
        item.id = id;
        item.price = 1;
        entities.persist(item);
    }

    public Item managed(long id) {
        return entities.find(Item.class, id);
    }

    @StampedeSafe(name = "item", ttl = "10m")
    @Transactional(readOnly = true)
    public Item find(long id) {
        LOADS.incrementAndGet();
        return managed(id);
    }

    @Evict(name = "item", key = "{id}")
    @Transactional
    public void reprice(long id, int price) {
        managed(id).price = price;
    }

    @WriteThrough(name = "item", key = "{id}")
    @Transactional
    public Item save(long id, int price) {
        Item item = managed(id);
        item.price = price;
        return item;
    }
}
