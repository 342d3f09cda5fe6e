package io.github.catanengine.internal.text;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The words of {@code NAME KEY=VALUE...}, in which people ask for a variant or a bot. */
public record NameAndSettings(String name, Map<String, String> settings) {
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  /** Splits a text, which may have spaces around each {@code =}, and sets no key twice. */
  public static NameAndSettings parse(String text) {
    List<String> words =
        WORDS.splitToList(String.join("=", Splitter.on('=').trimResults().split(text)));
    Map<String, String> settings = new LinkedHashMap<>();
    for (String word : Iterables.skip(words, 1)) {
      int equals = word.indexOf('=');
      checkArgument(equals > 0, "write a setting as KEY=VALUE, not %s", Choices.quote(word));
      String key = Words.fold(word.substring(0, equals));
      checkArgument(
          settings.put(key, word.substring(equals + 1)) == null,
          "%s is set twice",
          Choices.quote(key));
    }
    return new NameAndSettings(words.isEmpty() ? "" : words.get(0), settings);
  }
}
