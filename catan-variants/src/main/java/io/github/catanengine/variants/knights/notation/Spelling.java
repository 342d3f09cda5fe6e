package io.github.catanengine.variants.knights.notation;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Joiner;
import com.google.common.collect.Maps;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Phrase;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Counters;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.rules.Barbarians;
import io.github.catanengine.variants.knights.rules.Drawing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What position lines and checks spell alike. */
final class Spelling {
  static final Form<Area> AREA = Form.choice(Area.class);

  private Spelling() {}

  /** Reads levels such as {@code 3 science 1 trade}, or {@code none}. */
  static Map<Area, Integer> readLevels(Phrase line) {
    Map<Area, Integer> levels = new EnumMap<>(Area.class);
    if (!line.skip("none")) {
      do {
        int level = line.read(Form.COUNT);
        Area area = line.read(AREA);
        checkArgument(levels.put(area, level) == null, "%s is named twice", area);
      } while (line.hasNext());
    }
    return levels;
  }

  /** Returns a player's levels. */
  static Map<Area, Integer> levels(PublicGame game, Player player) {
    return Maps.toMap(Area.ALL, area -> game.count(area.level(), player));
  }

  /** Spells the levels above 0. */
  static String of(Map<Area, Integer> levels) {
    return words(
        Area.ALL.stream()
            .filter(area -> levels.getOrDefault(area, 0) > 0)
            .map(area -> levels.get(area) + " " + area)
            .toList());
  }

  /** Reads progress cards to the end of the line, or {@code none}. */
  static List<ProgressCard> readCards(Phrase line) {
    return line.skip("none") ? List.of() : readSome(line, Drawing.CARD);
  }

  /** Reads one value or more, to the end of the line. */
  static <T> List<T> readSome(Phrase line, Form<T> form) {
    List<T> values = new ArrayList<>();
    do {
      values.add(line.read(form));
    } while (line.hasNext());
    return values;
  }

  /** Spells the barbarians' step, and whether they have attacked. */
  static String barbarians(int step, boolean attacked) {
    return step + (attacked ? " attacked" : "");
  }

  static String barbarians(PublicGame game) {
    return barbarians(game.count(Counters.BARBARIANS), Barbarians.haveAttacked(game));
  }

  /** Spells some values one after another, or {@code none}. */
  static String words(Collection<?> values) {
    return values.isEmpty() ? "none" : Joiner.on(' ').join(values);
  }
}
