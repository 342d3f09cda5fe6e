package io.github.catanengine.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.bots.BotFactory;
import io.github.catanengine.spi.VariantFactory;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of the command line, in this JVM. */
record CatanCall(int status, String out, String err) {
  static CatanCall of(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Catan.run(
            new PrintWriter(out),
            new PrintWriter(err),
            Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new CatanCall(status, out.toString(), err.toString());
  }

  /** Makes a folder for {@code --plugin} that declares a factory of the tests. */
  static Path plugin(Path parent, Class<?> factory) throws IOException {
    Class<?> kind =
        BotFactory.class.isAssignableFrom(factory) ? BotFactory.class : VariantFactory.class;
    Path classes = parent.resolve("plugin");
    Path service = classes.resolve(Plugins.serviceFile(kind));
    Files.createDirectories(service.getParent());
    Files.writeString(service, factory.getName());
    return classes;
  }

  void assertWrong(String message) {
    assertThat(err).startsWith("catan: ").contains(message).doesNotContain("\tat ");
    assertThat(out).isEmpty();
    assertThat(status).isEqualTo(2);
  }
}
