package dev.corral.testkit;

import java.util.List;

/** Tells the commands by which Corral watches an idle connection. They come at any time, so counts leave them out. */
final class Heartbeat {
    private Heartbeat() {}

    static boolean matches(List<String> command) {
        return command.get(0).equalsIgnoreCase("PING")
                || command.get(0).equalsIgnoreCase("TIME")
                || command.stream().anyMatch(argument -> argument.endsWith(":probe"));
    }
}
