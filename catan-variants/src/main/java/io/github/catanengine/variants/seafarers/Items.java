package io.github.catanengine.variants.seafarers;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import io.github.catanengine.board.Place;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads the items of list settings, and checks them against the board. */
final class Items {
  private Items() {}

  /** Returns a list, which is empty if it was left out. */
  static <T> List<T> of(Settings settings, Setting<List<T>> setting) {
    return settings.find(setting).orElse(List.of());
  }

  static List<String> parts(String item, int least, int most, String syntax) {
    List<String> parts = Splitter.on(':').splitToList(item);
    checkArgument(
        parts.size() >= least && parts.size() <= most, "write %s, not '%s'", syntax, item);
    return parts;
  }

  static int count(String word, int most) {
    Integer count = Ints.tryParse(word);
    checkArgument(
        count != null && count >= 0 && count <= most,
        "'%s' is not a number from 0 to %s",
        word,
        most);
    return count;
  }

  static int token(String word) {
    Integer number = Ints.tryParse(word);
    checkArgument(
        number != null && isToken(number), "number tokens are 2 to 6 and 8 to 12, not '%s'", word);
    return number;
  }

  static boolean isToken(int number) {
    return number >= 2 && number <= 12 && number != 7;
  }

  /** Refuses a setting unless each of its places is among some, which the last words describe. */
  static <P extends Place> void checkAmong(
      Setting<?> setting, Collection<P> places, Set<P> allowed, String what) {
    for (P place : places) {
      checkArgument(
          allowed.contains(place), "%s= names %s, which is not %s", setting.key(), place, what);
    }
  }

  /** Refuses a setting that names a place twice. */
  static void checkDistinct(Setting<?> setting, Collection<? extends Place> places) {
    Set<Place> seen = new HashSet<>();
    for (Place place : places) {
      checkArgument(seen.add(place), "%s= names %s twice", setting.key(), place);
    }
  }
}
