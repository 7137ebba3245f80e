package dev.corral.tests.cache.jpa;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Version;

@Entity
public class Item {
    @Id
    long id;

    int price;

    @Version
    int revision;
}
