package dev.corral.example.shop;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import org.springframework.data.domain.PageRequest;
import org.springframework.data.web.PagedModel;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class CatalogController {
    private static final int PAGE_SIZE = 20;

    private final Catalog catalog;
    private final Bestsellers bestsellers;

    CatalogController(Catalog catalog, Bestsellers bestsellers) {
        this.catalog = catalog;
        this.bestsellers = bestsellers;
    }

    @GetMapping("/products/{id}")
    ResponseEntity<Product> product(@PathVariable long id) {
        return ResponseEntity.of(catalog.find(id));
    }

    @GetMapping("/products")
    Collection<Product> products(@RequestParam List<Long> ids) {
        return catalog.findAll(ids).values();
    }

    @GetMapping("/products/{id}/price")
    BigDecimal price(@PathVariable long id) {
        return catalog.priceOf(id);
    }

    @PutMapping("/products/{id}/price")
    Product reprice(@PathVariable long id, @RequestParam BigDecimal to) {
        return catalog.reprice(id, to);
    }

    @DeleteMapping("/products/{id}")
    void discontinue(@PathVariable long id) {
        catalog.discontinue(id);
    }

    @GetMapping("/categories/{category}")
    PagedModel<Product> search(
            @PathVariable String category,
            @RequestParam(defaultValue = "") String text,
            @RequestParam(defaultValue = "") String campaign,
            @RequestParam(defaultValue = "0") int page) {
        return new PagedModel<>(catalog.search(new Search(category, text, campaign), PageRequest.of(page, PAGE_SIZE)));
    }

    @GetMapping("/bestsellers")
    Bestsellers.Chart bestsellers() {
        return bestsellers.chart();
    }
}
