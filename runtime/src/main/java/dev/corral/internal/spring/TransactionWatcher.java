package dev.corral.internal.spring;

import dev.corral.internal.tx.Transactions;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.core.Ordered;
import org.springframework.core.PriorityOrdered;
import org.springframework.transaction.ConfigurableTransactionManager;

/** Lets the runtime see each transaction begin, whether its manager is made before the runtime or after. */
final class TransactionWatcher implements BeanPostProcessor, PriorityOrdered {
    private final Transactions transactions = new Transactions();

    Transactions transactions() {
        return transactions;
    }

    @Override
    public int getOrder() {
        return Ordered.LOWEST_PRECEDENCE;
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        if (bean instanceof ConfigurableTransactionManager manager) {
            transactions.follow(manager);
        }
        return bean;
    }
}
