package dev.corral.tests.values;

import jakarta.persistence.Basic;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import java.util.function.Supplier;

/** Its test enhances it before it is loaded, and so must never name it in code. */
@Entity
public class Scan implements Supplier<String> {
    @Id
    long id = 1;

    @Basic(fetch = FetchType.LAZY)
    String image = "pixels";

    @Override
    public String get() {
        return image;
    }
}
