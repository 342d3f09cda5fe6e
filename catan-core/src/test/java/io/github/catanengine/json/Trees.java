package io.github.catanengine.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads and changes parts of a JSON text, by paths such as {@code players/1/hand}. */
final class Trees {
  private Trees() {}

  static String get(String json, String path) {
    Object tree = Syntax.tree(json);
    for (String step : path.split("/", -1)) {
      tree =
          tree instanceof List<?> list
              ? list.get(Integer.parseInt(step))
              : ((Map<?, ?>) tree).get(key(step));
    }
    return Syntax.print(tree);
  }

  /**
   * Makes changes such as {@code turn/rolled=true; bank/ore=}, where no value removes the part. A
   * single quote stands for a double one, {@code +} for the end of a list and {@code ~} for a
   * slash.
   */
  static String edit(String json, String changes) {
    Object tree = Syntax.tree(json);
    for (String change : changes.replace('\'', '"').split("; ", -1)) {
      String[] sides = change.split("=", 2);
      tree =
          with(
              tree,
              List.of(sides[0].split("/", -1)),
              sides[1].isEmpty() ? null : Syntax.tree(sides[1]));
    }
    return Syntax.print(tree);
  }

  private static String key(String step) {
    return step.replace('~', '/');
  }

  static Object with(Object tree, List<String> path, Object value) {
    if (path.isEmpty()) {
      return value;
    }
    List<String> rest = path.subList(1, path.size());
    if (tree instanceof List<?> list) {
      List<Object> copy = new ArrayList<>(list);
      if (path.get(0).equals("+")) {
        copy.add(value);
      } else {
        int index = Integer.parseInt(path.get(0));
        copy.set(index, with(list.get(index), rest, value));
      }
      copy.removeIf(Objects::isNull);
      return copy;
    }
    Map<Object, Object> copy = new LinkedHashMap<>((Map<?, ?>) tree);
    copy.compute(key(path.get(0)), (key, old) -> with(old, rest, value));
    return copy;
  }

  /** Returns every part of a tree but the root, by its path. */
  static Map<List<String>, Object> parts(Object tree) {
    Map<List<String>, Object> parts = new LinkedHashMap<>();
    collect(tree, List.of(), parts);
    parts.remove(List.<String>of());
    return parts;
  }

  private static void collect(Object tree, List<String> path, Map<List<String>, Object> parts) {
    parts.put(path, tree);
    if (tree instanceof Map<?, ?> members) {
      members.forEach((key, part) -> collect(part, longer(path, key), parts));
    } else if (tree instanceof List<?> items) {
      IntStream.range(0, items.size())
          .forEach(index -> collect(items.get(index), longer(path, index), parts));
    }
  }

  private static List<String> longer(List<String> path, Object step) {
    return Stream.concat(path.stream(), Stream.of(step.toString().replace('/', '~'))).toList();
  }
}
