package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.record.RecordException;
import io.github.catanengine.record.RecordReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code catan replay}: tests records against the rules. */
@Command(
    name = "replay",
    description = "Replay game records and test their checks.",
    footer =
        "%nExit status: 0 if all pass, 1 if any fails, 2 for a wrong call or no records found.")
final class ReplayCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Mixin PluginOptions plugins = new PluginOptions();

  @Option(names = "--seed", paramLabel = "N", description = "A seed for records that have none.")
  @Nullable Long seed;

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "A record, or a folder in which to find *.game files at any depth.")
  List<Path> paths = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    RecordReader reader = plugins.reader(seed);
    List<Path> records = records();
    PrintWriter out = spec.commandLine().getOut();
    int failed = 0;
    for (Path record : records) {
      Optional<String> failure = replay(reader, record);
      failure.ifPresent(out::println);
      failed += failure.isPresent() ? 1 : 0;
    }
    out.println((records.size() - failed) + " passed, " + failed + " failed");
    return failed == 0 ? 0 : Catan.FAILED;
  }

  private Optional<String> replay(RecordReader reader, Path record) {
    try {
      reader.load(record);
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(record + ":1: cannot be read: " + Failures.reason(e));
    } catch (RuntimeException | Error e) {
      if (e instanceof RecordException wrong && !Failures.isVariantFault(e)) {
        return Optional.of(
            record + ":" + wrong.line().orElse(1) + ": " + wrong.reason() + Failures.hint(wrong));
      }
      spec.commandLine().getErr().println("catan: stopped at " + record);
      throw e;
    }
  }

  /** Returns each record once, in the order of the arguments and then by name. */
  private List<Path> records() throws IOException {
    Map<Path, Path> found = new LinkedHashMap<>();
    for (Path path : paths) {
      checkArgument(Files.exists(path), "%s: no such file or folder", path);
      for (Path record : Files.isDirectory(path) ? recordsIn(path) : Set.of(path)) {
        found.putIfAbsent(record.toAbsolutePath().normalize(), record);
      }
    }
    checkArgument(
        !found.isEmpty(),
        "no records (*.game) found in %s",
        String.join(", ", paths.stream().map(Path::toString).toList()));
    return List.copyOf(found.values());
  }

  private static SortedSet<Path> recordsIn(Path folder) throws IOException {
    SortedSet<Path> records = new TreeSet<>();
    Files.walkFileTree(
        folder,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
            // macOS leaves a "._" file of metadata beside each file that it copies to other
            // systems.
            if (name.endsWith(".game") && !name.startsWith("._") && !attributes.isOther()) {
              records.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            // What cannot be opened may hold records, so it is listed, to be reported as a failure.
            if (!(e instanceof FileSystemLoopException)) {
              records.add(file);
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return records;
  }
}
