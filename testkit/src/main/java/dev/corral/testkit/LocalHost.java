package dev.corral.testkit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a Redis that is installed on this machine. */
record LocalHost(Path program) implements RedisHost {
    @Override
    public int freePort() {
        return Ports.free();
    }

    @Override
    public String bindAddress() {
        return Ports.HOST;
    }

    @Override
    public Running launch(List<String> arguments, Path log) {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(arguments);
        return new Local(OwnedProcess.start(new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))));
    }

    private record Local(Process process) implements Running {
        @Override
        public boolean isAlive() {
            return process.isAlive();
        }

        @Override
        public void signal(String signal) {
            OwnedProcess.signal(process, signal);
        }

        @Override
        public void kill() {
            OwnedProcess.kill(process);
        }
    }
}
