package io.github.catanengine;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Sentence;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "io.github.catanengine";
  private static final Path SOURCES = Path.of("src", "main", "java");

  /** A package may use those of its own line and of earlier lines, and no others. */
  private static final List<String> LAYERS =
      List.of(
          "internal.text",
          "actions|board|cards|chance|events|model",
          "spi|internal.seating",
          "internal.(?!access|expert).*",
          "",
          "internal.(access|expert)",
          "record|statistics",
          "json|svg|bots",
          "checker");

  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .importUrl(GameState.class.getProtectionDomain().getCodeSource().getLocation());

  private static final Set<String> EXPORTED =
      Pattern.compile("exports ([\\w.]+);")
          .matcher(read(SOURCES.resolve("module-info.java")))
          .results()
          .map(match -> match.group(1))
          .collect(Collectors.toSet());

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int layer(JavaClass type) {
    String name = type.getPackageName().replaceFirst(ROOT + "\\.?", "");
    return IntStream.range(0, LAYERS.size())
        .filter(layer -> name.matches(LAYERS.get(layer)))
        .findFirst()
        .orElseThrow(() -> new AssertionError(name + " is in no layer"));
  }

  private static boolean isOurs(JavaClass type) {
    return type.getPackageName().startsWith(ROOT);
  }

  private static boolean isVisible(HasModifiers element) {
    return element.getModifiers().contains(JavaModifier.PUBLIC)
        || element.getModifiers().contains(JavaModifier.PROTECTED);
  }

  private static boolean isExported(JavaClass type) {
    return EXPORTED.contains(type.getPackageName())
        && isVisible(type)
        && type.getEnclosingClass().map(ArchitectureTest::isExported).orElse(true);
  }

  private static List<JavaClass> exportedTypes() {
    List<JavaClass> types = MAIN.stream().filter(ArchitectureTest::isExported).toList();
    assertThat(types).hasSizeGreaterThan(100);
    return types;
  }

  @Test
  void packagesDependOneWayOnly() {
    assertThat(MAIN.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
        .filteredOn(
            use ->
                isOurs(use.getTargetClass())
                    && layer(use.getTargetClass()) > layer(use.getOriginClass()))
        .isEmpty();
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("io.github.(**)").should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void theExpertUsesOnlyWhatAnyBotCan() {
    String expert = ROOT + ".internal.expert";
    assertThat(MAIN.getPackage(expert).getClassDependenciesFromThisPackage())
        .isNotEmpty()
        .noneMatch(
            use -> use.getTargetClass().getPackageName().matches(ROOT + ".internal.(?!expert).*"));
  }

  @Test
  void noRuleRefusesInProse() {
    assertThat(
            Stream.of(
                    MAIN.get(Refusal.class).getMethod("of", Refusal.Code.class, String.class),
                    MAIN.get(Sentence.class).getMethod("prose", String.class))
                .flatMap(method -> method.getAccessesToSelf().stream())
                .map(call -> call.getOriginOwner().getSimpleName()))
        .as("the classes that pass on other people's prose")
        .containsOnly(
            "Refusal", "RefusedException", "Requirement", "Wordings", "Phrasebook", "GameJson");
  }

  @Test
  void onlyJsonNeedsJackson() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + ".json")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.fasterxml..")
        .check(MAIN);
  }

  @Test
  void nothingInternalOrGeneratedIsExported() {
    assertThat(EXPORTED).noneMatch(name -> name.contains("internal"));
    assertThat(exportedTypes()).noneMatch(type -> type.getSimpleName().startsWith("Immutable"));
  }

  @Test
  void exportedSignaturesNameOnlyExportedTypesAndTheJdks() {
    List<String> leaks = new ArrayList<>();
    for (JavaClass type : exportedTypes()) {
      // A superclass may be package-private, but the members that it hands down are exported.
      List<JavaMember> members =
          type.getAllMembers().stream()
              .filter(member -> isOurs(member.getOwner()) && isVisible(member))
              .toList();
      for (JavaMember member : members) {
        member.getAllInvolvedRawTypes().stream()
            .filter(named -> !isFit(named))
            .forEach(named -> leaks.add(member.getFullName() + " names " + named.getName()));
      }
      Stream.concat(type.getInterfaces().stream(), type.getSuperclass().stream())
          .flatMap(parent -> parent.getAllInvolvedRawTypes().stream())
          .filter(parent -> !isFit(parent) && !parent.getPackage().equals(type.getPackage()))
          .forEach(parent -> leaks.add(type.getName() + " extends " + parent.getName()));
    }
    assertThat(leaks).isEmpty();
  }

  private static boolean isFit(JavaClass type) {
    JavaClass base = type.getBaseComponentType();
    return base.isPrimitive() || base.getPackageName().startsWith("java.") || isExported(base);
  }

  @Test
  void exportedTypesCanGainFields() {
    assertThat(exportedTypes()).noneMatch(JavaClass::isRecord);
    assertThat(exportedTypes())
        .filteredOn(type -> type.isAssignableTo(Action.class) || type.isAssignableTo(Event.class))
        .allMatch(type -> type.getConstructors().stream().noneMatch(ArchitectureTest::isVisible));
  }

  @Test
  void everyExportedTypeHasJavadoc() {
    assertThat(exportedTypes()).filteredOn(type -> !hasJavadoc(type)).isEmpty();
  }

  /** Reads the formatted source, in which only annotations part a comment from its declaration. */
  private static boolean hasJavadoc(JavaClass type) {
    String source =
        read(SOURCES.resolve(type.getName().replaceFirst("\\$.*", "").replace('.', '/') + ".java"));
    Matcher declaration =
        Pattern.compile("(?m)^ *([a-z-]+ )*(class|interface|enum) " + type.getSimpleName() + "\\b")
            .matcher(source);
    if (!declaration.find()) {
      return false;
    }
    String before = source.substring(0, declaration.start());
    int end = before.lastIndexOf("*/");
    return end >= 0
        && before.startsWith("/**", before.lastIndexOf("/*", end))
        && before.substring(end + 2).matches("\\s*(@[^;{}]*)?");
  }
}
