import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Prints a source file that names every exported type of the jars in a folder. */
final class Api {
  private Api() {}

  /** The jars and their dependencies must be on the class path. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Set<String> packages = packages(Path.of(args[0]));
    System.out.println("package uses;");
    System.out.println("@SuppressWarnings({\"deprecation\", \"removal\"}) interface EveryType {");
    System.out.println("  Class<?>[] ALL = {");
    for (String name : classNames(Path.of(args[0]))) {
      if (packages.contains(name.substring(0, name.lastIndexOf('.')))) {
        Class<?> type = Class.forName(name, false, Api.class.getClassLoader());
        if (isPublic(type)) {
          System.out.println("    " + type.getCanonicalName() + ".class,");
        }
      }
    }
    System.out.println("  };\n}");
  }

  /** Returns the packages that the jars in a folder export to everybody. */
  static Set<String> packages(Path jars) {
    Set<String> packages = new TreeSet<>();
    for (ModuleReference module : ModuleFinder.of(jars).findAll()) {
      module.descriptor().exports().stream()
          .filter(export -> !export.isQualified())
          .map(ModuleDescriptor.Exports::source)
          .forEach(packages::add);
    }
    return packages;
  }

  private static List<String> classNames(Path jars) throws IOException {
    List<String> names = new ArrayList<>();
    for (ModuleReference module : ModuleFinder.of(jars).findAll()) {
      try (ModuleReader reader = module.open()) {
        reader
            .list()
            .filter(file -> file.endsWith(".class") && !file.endsWith("-info.class"))
            .forEach(file -> names.add(file.replaceFirst("\\.class$", "").replace('/', '.')));
      }
    }
    return names;
  }

  private static boolean isPublic(Class<?> type) {
    return type == null
        || (Modifier.isPublic(type.getModifiers()) && isPublic(type.getEnclosingClass()));
  }
}
