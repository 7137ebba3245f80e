package dev.corral.benchmarks.work;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** A product as a mutable bean. */
public final class ProductBean implements Serializable {
    private static final long serialVersionUID = 1;

    private long id;
    private List<Product.Variant> variants = new ArrayList<>();

    public long getId() {
        return id;
    }

    public void setId(long id) {
        this.id = id;
    }

    public List<Product.Variant> getVariants() {
        return variants;
    }

    public void setVariants(List<Product.Variant> variants) {
        this.variants = variants;
    }
}
