package dev.corral.internal.tx;

import org.hibernate.engine.spi.SessionImplementor;
import org.springframework.orm.jpa.EntityManagerHolder;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.ClassUtils;

/**
 * The JPA sessions bound to this thread. One that outlives transactions, as with open-in-view, answers from entities
 * that it read earlier and keeps its connection.
 */
record OpenSessions(boolean any, boolean connected, boolean dirty) {
    private static final OpenSessions NONE = new OpenSessions(false, false, false);
    private static final boolean JPA =
            present("org.springframework.orm.jpa.EntityManagerHolder") && present("jakarta.persistence.EntityManager");
    private static final boolean HIBERNATE = present("org.hibernate.engine.spi.SessionImplementor");

    static boolean anyOnThisThread() {
        return JPA
                && TransactionSynchronizationManager.getResourceMap().values().stream()
                        .anyMatch(resource -> resource instanceof EntityManagerHolder);
    }

    static OpenSessions onThisThread() {
        OpenSessions found = NONE;
        if (JPA) {
            for (Object resource :
                    TransactionSynchronizationManager.getResourceMap().values()) {
                if (resource instanceof EntityManagerHolder holder) {
                    OpenSessions one = inspect(holder);
                    found = new OpenSessions(true, found.connected || one.connected, found.dirty || one.dirty);
                }
            }
        }
        return found;
    }

    private static OpenSessions inspect(EntityManagerHolder holder) {
        if (HIBERNATE && holder.getEntityManager().getDelegate() instanceof SessionImplementor session) {
            // Inside a transaction its own outcome decides; outside, a changed entity may never be saved.
            return new OpenSessions(
                    true,
                    session.getJdbcCoordinator().getLogicalConnection().isPhysicallyConnected(),
                    !session.isTransactionInProgress() && dirty(holder));
        }
        return new OpenSessions(true, true, false);
    }

    private static boolean dirty(EntityManagerHolder holder) {
        try {
            return ((SessionImplementor) holder.getEntityManager().getDelegate()).isDirty();
        } catch (RuntimeException halfBuiltEntity) {
            return true;
        }
    }

    private static boolean present(String name) {
        return ClassUtils.isPresent(name, OpenSessions.class.getClassLoader());
    }
}
