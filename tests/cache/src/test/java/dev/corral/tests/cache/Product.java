package dev.corral.tests.cache;

import java.util.List;

record Product(long id, int version, List<String> labels) {
    Product(long id, int version) {
        this(id, version, List.of("new"));
    }
}
