package io.github.catanengine.examples.docs;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The marked parts of some sources, which may nest, and how a page's fences compare with them. */
final class Snippets {
  private static final Pattern START = Pattern.compile("\\s*// snippet (\\S+)\\s*");
  private static final Pattern MARKER = Pattern.compile("\\s*<!-- snippet (\\S+) -->\\s*");
  private static final Pattern JAVA_FENCE = Pattern.compile("(?i)\\s*(`{3,}|~{3,})\\s*java\\b.*");

  private final Map<String, List<String>> byName = new HashMap<>();

  void read(String file, List<String> source) {
    Deque<List<String>> open = new ArrayDeque<>();
    for (String line : source) {
      Matcher start = START.matcher(line);
      if (start.matches()) {
        open.push(new ArrayList<>());
        checkArgument(
            byName.put(start.group(1), open.peek()) == null,
            "%s: a second snippet is named %s",
            file,
            start.group(1));
      } else if (line.strip().equals("// end snippet")) {
        checkArgument(open.poll() != null, "%s: a snippet ends that never began", file);
      } else {
        open.forEach(snippet -> snippet.add(line));
      }
    }
    checkArgument(open.isEmpty(), "%s: a snippet has no end", file);
  }

  List<String> faultsIn(List<String> page) {
    List<String> faults = new ArrayList<>();
    String previous = "";
    for (int i = 0; i < page.size(); i++) {
      Matcher fence = JAVA_FENCE.matcher(page.get(i));
      if (fence.matches()) {
        List<String> quoted =
            page.stream()
                .skip(i + 1L)
                .takeWhile(line -> !line.strip().equals(fence.group(1)))
                .toList();
        String where = "line " + (i + 1) + ": ";
        fault(previous, quoted).ifPresent(fault -> faults.add(where + fault));
      }
      previous = page.get(i).isBlank() ? previous : page.get(i);
    }
    return faults;
  }

  private Optional<String> fault(String before, List<String> quoted) {
    Matcher marker = MARKER.matcher(before);
    if (!marker.matches()) {
      return Optional.of("a Java fence needs <!-- snippet NAME --> before it");
    }
    String name = marker.group(1);
    if (!byName.containsKey(name)) {
      return Optional.of("no source has the snippet " + name);
    }
    String source = text(byName.get(name));
    return source.equals(text(quoted))
        ? Optional.empty()
        : Optional.of("the fence differs from the snippet " + name + ", which is:\n" + source);
  }

  /** Leaves out common indentation, and blank lines at both ends. */
  private static String text(List<String> lines) {
    return String.join("\n", lines).stripTrailing().stripIndent().replaceFirst("^\n+", "");
  }
}
