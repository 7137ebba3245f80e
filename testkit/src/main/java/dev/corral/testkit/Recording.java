package dev.corral.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;

/** The commands that clients send to one server. Heartbeats, and what scripts run inside Redis, are left out. */
public final class Recording implements AutoCloseable {
    private static final Pattern FROM_LUA = Pattern.compile("^\\S+ \\[\\d+ lua]");

    private final RedisConnection monitor;
    private final RedisConnection markers;
    private final List<String> commands = new ArrayList<>();

    Recording(RedisServer server) {
        markers = server.connect();
        monitor = server.connect();
        monitor.call("MONITOR");
    }

    /** Every command so far, as {@code MONITOR} quotes it: {@code "GET" "shop:cache:product:7"}. */
    public List<String> commands() {
        // Redis reports commands in order, so all earlier ones have arrived once the marker has.
        String marker = UUID.randomUUID().toString();
        markers.call("ECHO", marker);
        for (String line = next(); !line.contains(marker); line = next()) {
            String command = line.substring(line.indexOf('"'));
            List<String> words =
                    List.of(command.substring(1, command.length() - 1).split("\" \"", -1));
            if (!FROM_LUA.matcher(line).find() && !isHeartbeat(words)) {
                commands.add(command);
            }
        }
        return List.copyOf(commands);
    }

    /** The name of every command so far, in capitals. */
    public List<String> names() {
        return commands().stream()
                .map(command -> command.substring(1, command.indexOf('"', 1)).toUpperCase(Locale.ROOT))
                .toList();
    }

    /** Forgets the commands so far. */
    public void clear() {
        commands();
        commands.clear();
    }

    /** Corral watches an idle connection with these. They come at any time, so counts leave them out. */
    private static boolean isHeartbeat(List<String> command) {
        return command.get(0).equalsIgnoreCase("PING")
                || command.get(0).equalsIgnoreCase("TIME")
                || command.stream().anyMatch(argument -> argument.endsWith(":probe"));
    }

    private String next() {
        return String.valueOf(Resp.asText(monitor.read()));
    }

    @Override
    public void close() {
        monitor.close();
        markers.close();
    }
}
