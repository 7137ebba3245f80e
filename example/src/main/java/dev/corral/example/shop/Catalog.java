package dev.corral.example.shop;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import dev.corral.annotations.CacheKey;
import dev.corral.annotations.Evict;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteThrough;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.PageImpl;
import org.springframework.data.domain.Pageable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Products, cached so that no JVM serves one that has since changed. */
@Service
public class Catalog {
    private final JdbcClient database;

    Catalog(JdbcClient database) {
        this.database = database;
    }

    /** However many callers on however many JVMs miss an id at once, the query runs once. */
    @StampedeSafe(name = "product", ttl = "10m")
    public Optional<Product> find(long id) {
        return load(id);
    }

    /** Shares its entries with {@link #find}, and is called with only the ids that are missing. */
    @StampedeSafe(name = "product", ttl = "10m", each = "ids")
    public Map<Long, Product> findAll(Collection<Long> ids) {
        return loadAll(ids);
    }

    /** Calls on {@code this} are cached like any other. */
    public BigDecimal priceOf(long id) {
        return find(id).orElseThrow(() -> unknown(id)).price();
    }

    /** Leave {@code page} out of the key, and this does not compile. */
    @StampedeSafe(name = "search", ttl = "1m", tags = "category:{search.category}")
    @CacheKey(value = "{search.category}:{search.text}:{page}", ignore = "search.campaign")
    public Page<Product> search(Search search, Pageable page) {
        String matching = " FROM product WHERE category = :category AND LOCATE(:text, name) > 0";
        Map<String, String> terms = Map.of("category", search.category(), "text", search.text());
        List<Product> products = database.sql("SELECT *" + matching + " ORDER BY id LIMIT :size OFFSET :offset")
                .params(terms)
                .param("size", page.getPageSize())
                .param("offset", page.getOffset())
                .query(Product.class)
                .list();
        long total = database.sql("SELECT COUNT(*)" + matching)
                .params(terms)
                .query(Long.class)
                .single();
        return new PageImpl<>(products, page, total);
    }

    /** After the commit, the product's entry holds the result, and every cached search in its category is gone. */
    @Transactional
    @WriteThrough(name = "product", key = "{id}")
    @Evict(tags = "category:{result.category}")
    public Product reprice(long id, BigDecimal price) {
        database.sql("UPDATE product SET price = ? WHERE id = ?")
                .params(price, id)
                .update();
        return load(id).orElseThrow(() -> unknown(id));
    }

    @Transactional
    @Evict(name = "product", key = "{id}")
    @Evict(name = "search", allEntries = true)
    public void discontinue(long id) {
        database.sql("DELETE FROM product WHERE id = ?").param(id).update();
    }

    Map<Long, Product> loadAll(Collection<Long> ids) {
        return database
                .sql("SELECT * FROM product WHERE id IN (:ids)")
                .param("ids", ids)
                .query(Product.class)
                .list()
                .stream()
                .collect(toMap(Product::id, identity()));
    }

    private Optional<Product> load(long id) {
        return database.sql("SELECT * FROM product WHERE id = ?")
                .param(id)
                .query(Product.class)
                .optional();
    }

    private static NoSuchElementException unknown(long id) {
        return new NoSuchElementException("There is no product " + id);
    }
}
