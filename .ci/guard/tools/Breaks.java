import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChange;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.model.JApiConstructor;
import japicmp.model.JApiField;
import japicmp.model.JApiHasAccessModifier;
import japicmp.model.JApiMethod;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Has japicmp compare two folders of jars, the released and the new, and fails on any binary or
 * source break of what the release exports. Their dependencies must be on the class path.
 */
final class Breaks {
  /** Only the library implements these, so they alone may gain abstract methods. */
  private static final Set<String> LIBRARY_ONLY =
      Stream.of("ActionRule", "Equipment", "EventRule", "Game", "PublicGame", "Rules", "Table")
          .map(name -> "io.github.catanengine.spi." + name)
          .collect(Collectors.toSet());

  private final Set<String> found = new TreeSet<>();

  private Breaks() {}

  public static void main(String[] args) {
    Set<String> found = new Breaks().between(Path.of(args[0]), Path.of(args[1]));
    found.forEach(System.out::println);
    System.exit(found.isEmpty() ? 0 : 1);
  }

  private Set<String> between(Path released, Path current) {
    Set<String> exported = Api.packages(released);
    Set<String> kept = Api.packages(current);
    exported.stream()
        .filter(name -> !kept.contains(name))
        .forEach(name -> found.add(name + ": no longer exported"));

    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    // A public method of a hidden superclass shows only as a bridge in the exported class.
    options.setIncludeSynthetic(true);
    for (JApiClass type :
        new JarArchiveComparator(options).compare(jars(released), jars(current))) {
      if (type.getOldClass().filter(old -> exported.contains(old.getPackageName())).isPresent()
          && isVisible(type)) {
        inspect(type);
      }
    }
    return found;
  }

  private static List<JApiCmpArchive> jars(Path folder) {
    return Stream.of("catan-core.jar", "catan-variants.jar")
        .map(jar -> new JApiCmpArchive(folder.resolve(jar).toFile(), folder.toString()))
        .toList();
  }

  private void inspect(JApiClass type) {
    String name = type.getFullyQualifiedName();
    note(name, "", type);
    note(name, "", type.getSuperclass());
    type.getInterfaces()
        .forEach(parent -> note(name, " as " + parent.getFullyQualifiedName(), parent));
    for (JApiField field : visible(type.getFields())) {
      note(name, "." + field.getName(), field);
    }
    for (JApiConstructor constructor : visible(type.getConstructors())) {
      inspect(name, constructor);
    }
    for (JApiMethod method : visible(type.getMethods())) {
      inspect(name, method);
      note(name, "." + method.getName(), method.getReturnType());
    }
  }

  private void inspect(String type, JApiBehavior member) {
    note(type, "." + member.getName(), member);
    member.getParameters().forEach(parameter -> note(type, "." + member.getName(), parameter));
  }

  private static <T extends JApiHasAccessModifier> List<T> visible(List<T> members) {
    return members.stream().filter(Breaks::isVisible).toList();
  }

  /**
   * What is new counts whatever its access, since a hidden abstract method breaks subclasses too.
   */
  private static boolean isVisible(JApiHasAccessModifier part) {
    return part.getAccessModifier()
        .getOldModifier()
        .map(access -> access.getLevel() >= AccessModifier.PROTECTED.getLevel())
        .orElse(true);
  }

  private void note(String type, String member, JApiCompatibility part) {
    for (JApiCompatibilityChange change : part.getCompatibilityChanges()) {
      boolean allowed =
          LIBRARY_ONLY.contains(type)
              && change.getType() == JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE;
      if (!allowed && !(change.isBinaryCompatible() && change.isSourceCompatible())) {
        found.add(type + member + ": " + change.getType());
      }
    }
  }
}
