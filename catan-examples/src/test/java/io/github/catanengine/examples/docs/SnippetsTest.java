package io.github.catanengine.examples.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every Java fence in the manual quotes the examples, and every program in this package runs. */
class SnippetsTest {
  private static final Path ROOT = root();
  private static final Path SOURCES =
      ROOT.resolve("catan-examples/src/main/java")
          .resolve(SnippetsTest.class.getPackageName().replace('.', '/'));

  private static Path root() {
    Path folder = Path.of("").toAbsolutePath();
    return Files.isDirectory(folder.resolve("catan-examples")) ? folder : folder.getParent();
  }

  private static List<Path> files(Path folder, String ending) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    }
  }

  @TestFactory
  Stream<DynamicTest> everyJavaFenceQuotesASnippet() throws IOException {
    Snippets snippets = new Snippets();
    for (Path source : files(SOURCES.getParent(), ".java")) {
      snippets.read(source.getFileName().toString(), Files.readAllLines(source));
    }
    return Stream.concat(
            Stream.of(ROOT.resolve("README.md")).filter(Files::exists),
            files(ROOT.resolve("docs"), ".md").stream())
        .map(
            page ->
                dynamicTest(
                    ROOT.relativize(page).toString(),
                    () ->
                        assertThat(snippets.faultsIn(Files.readAllLines(page)))
                            .as("%s", ROOT.relativize(page))
                            .isEmpty()));
  }

  @TestFactory
  Stream<DynamicTest> everyProgramRuns() throws IOException, ClassNotFoundException {
    List<Method> mains = new ArrayList<>();
    for (Path source : files(SOURCES, ".java")) {
      String name =
          SOURCES.relativize(source).toString().replace(".java", "").replaceAll("[/\\\\]", ".");
      if (!name.endsWith("package-info")) {
        for (Class<?> type :
            Class.forName(getClass().getPackageName() + "." + name).getNestMembers()) {
          Arrays.stream(type.getDeclaredMethods())
              .filter(method -> method.getName().equals("main"))
              .forEach(mains::add);
        }
      }
    }
    assertThat(mains).isNotEmpty();
    return mains.stream()
        .map(main -> dynamicTest(main.getDeclaringClass().getSimpleName(), () -> run(main)));
  }

  private static void run(Method main) throws Throwable {
    PrintStream out = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    try {
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    } finally {
      System.setOut(out);
    }
  }

  @Test
  void aPageThatStraysIsCaught() {
    Snippets snippets = new Snippets();
    snippets.read(
        "A.java", List.of("  // snippet a", "  if (x) {", "    y();", "  }", "  // end snippet"));

    assertThat(
            snippets.faultsIn(
                List.of("<!-- snippet a -->", "```java", "if (x) {", "  y();", "}", "```")))
        .isEmpty();
    assertThat(
            snippets.faultsIn(
                List.of("<!-- snippet a -->", "```java", "if (x) {", "y();", "}", "```")))
        .singleElement()
        .asString()
        .startsWith("line 2: the fence differs from the snippet a");
    assertThat(snippets.faultsIn(List.of("```java", "y();", "```")))
        .containsExactly("line 1: a Java fence needs <!-- snippet NAME --> before it");
    assertThat(snippets.faultsIn(List.of("<!-- snippet b -->", "```java", "```")))
        .containsExactly("line 2: no source has the snippet b");
    assertThatThrownBy(() -> snippets.read("B.java", List.of("// snippet a", "// end snippet")))
        .hasMessage("B.java: a second snippet is named a");
    assertThatThrownBy(() -> snippets.read("C.java", List.of("// snippet c")))
        .hasMessage("C.java: a snippet has no end");
  }
}
