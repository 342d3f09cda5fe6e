package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.catanengine.GameState;
import io.github.catanengine.variants.soccer.SoccerField;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps out of both libraries what Android is known to lack: see docs/android.md. */
class AndroidIT {
  /** Compare any other package with Android's API before it goes in here. */
  private static final Pattern PACKAGES =
      Pattern.compile(
          "java\\.(io|math|security|text|time|lang(\\.(invoke|reflect|runtime))?"
              + "|nio(\\.(channels|charset|file|file\\.attribute))?"
              + "|util(\\.(concurrent|concurrent\\.atomic|function|random|regex|stream))?)");

  private static final Pattern MISSING =
      Pattern.compile(
          "java\\.lang\\.(Module|ProcessHandle).*|.*\\.(getModule|trySetAccessible|canAccess|readString|writeString)\\(.*");

  private static final Set<String> BUFFER_METHODS =
      Set.of("clear", "flip", "limit", "mark", "position", "reset", "rewind");

  @Test
  void theLibrariesUseNothingThatAndroidIsKnownToLack() {
    List<JavaAccess<?>> uses =
        new ClassFileImporter()
                .importUrls(
                    Stream.of(GameState.class, SoccerField.class)
                        .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                        .toList())
                .stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(
                    use ->
                        use.getTargetOwner().getName().matches("(javax?|jdk|sun|com\\.sun)\\..*"))
                .toList();

    assertThat(uses).hasSizeGreaterThan(1000).noneMatch(use -> isMissing(use.getTarget()));
  }

  private static boolean isMissing(AccessTarget target) {
    return !PACKAGES.matcher(target.getOwner().getPackageName()).matches()
        || MISSING.matcher(target.getFullName()).matches()
        || (target instanceof AccessTarget.MethodCallTarget call
            && BUFFER_METHODS.contains(call.getName())
            && call.getRawReturnType().getName().matches("java\\.nio\\.\\w+Buffer"));
  }
}
