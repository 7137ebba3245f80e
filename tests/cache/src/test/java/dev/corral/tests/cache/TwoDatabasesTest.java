package dev.corral.tests.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A transaction on one database, with another manager's inside it. */
class TwoDatabasesTest {
    @AutoClose
    private final Database main = Database.inMemory(4);

    @AutoClose
    private final Database other = Database.inMemory(4);

    private final Corral corral = Nodes.builder(Map.of("store", "memory"), "two")
            .transactions(main.manager)
            .transactions(other.manager)
            .start();

    private final Ledger ledger = main.ledger;
    private final long id = ledger.open(1);

    @AfterEach
    void stop() {
        corral.close();
    }

    @Test
    void whatTheOuterOneHasNotCommittedIsNotStoredFromTheInnerOne() {
        ledger.inTransaction(outer -> {
            outer.setRollbackOnly();
            ledger.update(id);
            borrowAConnectionForTheOuterOne();
            return other.ledger.inTransaction(options -> options.setReadOnly(true), inner -> ledger.version(id));
        });
        assertThat(ledger.version(id)).isEqualTo(1);
    }

    @Test
    void anEvictInTheInnerOneWaitsForTheOuterOnesCommit() {
        ledger.inTransaction(outer -> {
            borrowAConnectionForTheOuterOne();
            other.ledger.inTransaction(inner -> ledger.bump(id));
            return Caller.start(() -> ledger.version(id)).get();
        });
        assertThat(ledger.version(id)).isEqualTo(2);
    }

    /** Spring binds it to the transaction until that is suspended, as it does a MyBatis session. */
    private void borrowAConnectionForTheOuterOne() {
        other.ledger.open(1);
    }
}
