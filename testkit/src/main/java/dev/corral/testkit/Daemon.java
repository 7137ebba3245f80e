package dev.corral.testkit;

import java.io.IOException;

/** Threads that pump a socket or a pipe. */
final class Daemon {
    private Daemon() {}

    /** Work that ends when its stream does. */
    interface Pump {
        void run() throws IOException;
    }

    static Thread start(String name, Pump pump) {
        Thread thread = new Thread(
                () -> {
                    try {
                        pump.run();
                    } catch (IOException closed) {
                        // Either end may close at any time; the other end learns of it from its own stream.
                    }
                },
                name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
