package dev.corral.internal.queue;

import dev.corral.CorralSetupException;
import dev.corral.annotations.WriteBehind;
import dev.corral.generated.Names;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.call.Feature;
import dev.corral.internal.call.Namesakes;
import dev.corral.internal.call.Namesakes.Term;
import dev.corral.internal.call.Policy;
import dev.corral.internal.call.Services;
import dev.corral.internal.codec.Codecs;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** {@code @WriteBehind}: one runtime's queues, and the objects that their workers call. */
public final class Queues implements Feature {
    private final Services services;
    private final QueueStore store;
    private final Codecs codecs;
    private final CommitGuard guard;
    private final Namesakes namesakes = new Namesakes("queue");
    private final Map<String, Queue> byName = new ConcurrentHashMap<>();
    private final List<QueuePolicy> policies = new CopyOnWriteArrayList<>();
    private final ReentrantLock changing = new ReentrantLock();
    private volatile Supplier<List<Receiver>> beans = List::of;
    private boolean started;

    public Queues(Services services, QueueStore store, Codecs codecs) {
        this.services = services;
        this.store = store;
        this.codecs = codecs;
        this.guard = new CommitGuard(services.transactions());
    }

    @Override
    public Optional<Policy<?>> policyFor(DeclaredMethod method) {
        return Optional.ofNullable(method.method().getAnnotation(WriteBehind.class))
                .map(declared -> declare(method, declared));
    }

    /** Says where the host's objects come from. It is asked on {@link #start}, and on a first call for a class. */
    public void receiversFrom(Supplier<List<Receiver>> source) {
        beans = source;
    }

    /** Has workers run the calls that are for this object, whose classes have been declared. */
    public void serve(Object object) {
        if (!offer(new ServedObject(object))) {
            throw new CorralSetupException(
                    object.getClass().getName() + " has no @WriteBehind method, so there is nothing to serve.",
                    "Pass an object of the class that has the annotation.");
        }
        findReceivers();
    }

    /** Starts the workers, also after a {@link #stop}. */
    public void start() {
        change(() -> started = true);
        findReceivers();
    }

    /** Takes no more calls from the store. Queueing still works. */
    public void stop() {
        change(() -> {
            started = false;
            byName.values().forEach(queue -> queue.workers.stop());
        });
    }

    public void close() {
        byName.values().forEach(queue -> queue.workers.close());
    }

    public DeadLetters deadLetters() {
        return new DeadLetters(services, store, codecs, this::settingsOf);
    }

    private QueuePolicy declare(DeclaredMethod method, WriteBehind declared) {
        if (Modifier.isStatic(method.method().getModifiers()) || method.method().getReturnType() != void.class) {
            throw new CorralSetupException(
                    method.label() + " cannot be @WriteBehind.", "Make it an instance method that returns void.");
        }
        Queue queue = byName.computeIfAbsent(
                declared.name(),
                name -> new Queue(
                        QueueSettings.read(name, services.settings()), declared.global(), services, store, guard));
        namesakes.requireSame(
                declared.name(),
                method.method(),
                Term.unshown(
                        "value of global", declared.global() && services.keys().hasTenants()));
        QueuePolicy policy =
                new QueuePolicy(method, queue, new Arguments(method.method(), codecs), this::findReceivers);
        policies.add(policy);
        return policy;
    }

    private void findReceivers() {
        if (policies.isEmpty()) {
            return;
        }
        // Asked outside the lock, as the host may wait for a bean that is itself making a queued call.
        beans.get().forEach(this::offer);
        change(() -> {
            if (started) {
                byName.values().forEach(Queue::start);
            }
        });
    }

    /** Whether the receiver has a queued method. */
    private boolean offer(Receiver receiver) {
        List<QueuePolicy> own = policies.stream()
                .filter(policy -> policy.appliesTo(receiver.type()))
                .toList();
        own.forEach(policy -> own.forEach(policy::checkAgreesWith));
        own.forEach(policy -> policy.offer(receiver));
        return !own.isEmpty();
    }

    private QueueSettings settingsOf(String name) {
        Queue queue = byName.get(name);
        if (queue == null) {
            throw new CorralSetupException(
                    "No @WriteBehind method names a queue '" + name + "'.",
                    Names.suggestion(name, byName.keySet()).orElse("Use the name in the annotation."));
        }
        return queue.settings;
    }

    private void change(Runnable work) {
        changing.lock();
        try {
            work.run();
        } finally {
            changing.unlock();
        }
    }
}
