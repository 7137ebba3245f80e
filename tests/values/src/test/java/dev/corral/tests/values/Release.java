package dev.corral.tests.values;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** One version of an application whose only source file is {@code shop/Shop.java}. */
record Release(Path classes) {
    static final String CLASS_PATH = System.getProperty("java.class.path");

    static Release compile(Path parent, String processing, String source) throws IOException {
        Path classes = Files.createTempDirectory(parent, "release");
        Path file = Files.writeString(classes.resolve("Shop.java"), "package shop;\n" + source);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String[] arguments = {processing, "-cp", CLASS_PATH, "-d", classes.toString(), file.toString()};
        int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
        return new Release(classes);
    }

    URLClassLoader newLoader() throws IOException {
        return new URLClassLoader(new URL[] {classes.toUri().toURL()}, Release.class.getClassLoader());
    }
}
