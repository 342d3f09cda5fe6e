package io.github.catanengine.internal.text;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with named gaps: ICU's plain arguments and its English plural, and a type for each gap. */
public final class Template {
  private static final String BRANCH = "\\s*\\{((?:[^{}]|\\{[^{}]*\\})*)\\}";
  private static final Pattern TYPE = Pattern.compile("(\\{\\w+):[a-z-]+");

  /** An escaped apostrophe, a gap, or a brace that belongs to no gap. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "''|\\{(\\w+)(?::([a-z-]+)|,\\s*plural,\\s*one"
              + BRANCH
              + "\\s*other"
              + BRANCH
              + "\\s*)?\\}|[{}]");

  private static final int NAME = 1;
  private static final int SPELLED_TYPE = 2;
  private static final int ONE = 3;
  private static final int OTHER = 4;

  private Template() {}

  /** Returns the gaps' names in order, each with the type that its first gap gives or implies. */
  public static Map<String, String> gaps(String text) {
    Map<String, String> gaps = new LinkedHashMap<>();
    Matcher token = TOKEN.matcher(text);
    while (token.find()) {
      if (isGap(token, text)) {
        String name = token.group(NAME);
        String implied = name.equals("count") || token.group(ONE) != null ? "number" : name;
        String spelled = token.group(SPELLED_TYPE);
        gaps.putIfAbsent(name, spelled == null ? implied : spelled);
        if (token.group(ONE) != null) {
          gaps(token.group(ONE) + token.group(OTHER)).forEach(gaps::putIfAbsent);
        }
      }
    }
    return gaps;
  }

  public static String withoutTypes(String text) {
    return TYPE.matcher(text).replaceAll("$1");
  }

  /** Fills the gaps. What goes into one is never read as a template in turn. */
  public static String fill(String text, Map<String, ?> arguments, Function<Object, String> say) {
    StringBuilder out = new StringBuilder();
    Matcher token = TOKEN.matcher(text);
    int done = 0;
    for (; token.find(); done = token.end()) {
      out.append(text, done, token.start());
      out.append(isGap(token, text) ? filling(token, arguments, say) : "'");
    }
    return out.append(text, done, text.length()).toString();
  }

  public static String noSuchGap(String name, Collection<String> names) {
    return "{" + name + "} is none of " + names;
  }

  private static String filling(
      Matcher gap, Map<String, ?> arguments, Function<Object, String> say) {
    String name = gap.group(NAME);
    Object value = arguments.get(name);
    if (value == null) {
      throw new IllegalArgumentException(noSuchGap(name, arguments.keySet()));
    } else if (gap.group(ONE) == null) {
      return say.apply(value);
    }
    String branch = gap.group(value.equals(1) ? ONE : OTHER);
    return fill(branch.replace("#", "{" + name + "}"), arguments, say);
  }

  private static boolean isGap(Matcher token, String text) {
    checkArgument(token.group().length() > 1, "a brace belongs to no gap in '%s'", text);
    return token.group(NAME) != null;
  }
}
