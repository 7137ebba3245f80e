package dev.corral.internal.tx;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.hibernate.engine.spi.SessionImplementor;
import org.hibernate.engine.spi.Status;
import org.springframework.orm.jpa.EntityManagerHolder;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.ClassUtils;

/**
 * The JPA sessions bound to this thread. One that outlives transactions, as with open-in-view, answers from entities
 * that it read earlier and keeps its connection.
 */
record OpenSessions(boolean any, boolean connected, boolean dirty, Set<Object> unwatched) {
    private static final OpenSessions NONE = new OpenSessions(false, false, false, Set.of());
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
                    found = found.and(holder);
                }
            }
        }
        return found;
    }

    private OpenSessions and(EntityManagerHolder holder) {
        if (HIBERNATE && holder.getEntityManager().getDelegate() instanceof SessionImplementor session) {
            Set<Object> readOnly = Collections.newSetFromMap(new IdentityHashMap<>());
            readOnly.addAll(unwatched);
            for (var held : session.getPersistenceContextInternal().reentrantSafeEntityEntries()) {
                if (held.getValue().getStatus() == Status.READ_ONLY
                        && held.getValue().getPersister().isMutable()) {
                    readOnly.add(held.getKey());
                }
            }
            // Inside a transaction its own outcome decides; outside, a changed entity may never be saved.
            return new OpenSessions(
                    true,
                    connected
                            || session.getJdbcCoordinator()
                                    .getLogicalConnection()
                                    .isPhysicallyConnected(),
                    dirty || (!session.isTransactionInProgress() && dirty(holder)),
                    readOnly);
        }
        return new OpenSessions(true, true, dirty, unwatched);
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
