package dev.corral.tests.spring.interfaces;

import dev.corral.annotations.RateLimited;

public interface VetSearch {
    @RateLimited(name = "vet-search", limit = 4, per = "1h")
    int search();
}
