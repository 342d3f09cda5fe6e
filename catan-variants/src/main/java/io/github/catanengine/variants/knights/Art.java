package io.github.catanengine.variants.knights;

import io.github.catanengine.board.Place;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Canvas;
import io.github.catanengine.spi.Figure;
import io.github.catanengine.spi.Gauge;
import io.github.catanengine.spi.Look;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.variants.knights.cards.Merchant;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Counters;
import io.github.catanengine.variants.knights.model.Decks;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.Rank;
import io.github.catanengine.variants.knights.rules.Barbarians;
import io.github.catanengine.variants.knights.rules.Improvements;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** How the expansion looks. */
final class Art {
  private static final int INK = 0x26221F;
  private static final int PAPER = 0xFCF6E6;
  private static final int GOLD = 0xFFD23F;
  private static final int STONE = 0xB8B2A7;
  private static final int BLOOD = 0xA31D1D;
  private static final int GREEN = 0x2E9E4F;
  private static final int YELLOW = 0xF2B705;
  private static final int BLUE = 0x3B8FE0;

  private static final String SHIELD = "M-11-11h22v11q0 10-11 15q-11-5-11-15z";
  private static final Look ACTIVE =
      Look.of("!")
          .beneath()
          .shape(
              "M0-25l5 7l8-4l1 9l9 1l-4 8l7 5l-7 5l4 8l-9 1l-1 9l-8-4l-5 7"
                  + "l-5-7l-8 4l-1-9l-9-1l4-8l-7-5l7-5l-4-8l9-1l1-9l8 4z",
              GOLD);
  private static final Look WALL =
      Look.of("#")
          .shape("M-21 20v-18h6v8h30v-8h6v18z", STONE)
          .line("M-21 15h42M-12 15v5M0 15v5M12 15v5M-6 10v5M6 10v5", 0.8, INK);
  private static final Look REDUCED = Look.of("x").line("M1-11l-4 7l6 4l-4 9", 2, INK);
  private static final Look MERCHANT =
      Look.of("$@")
          .shape("M-13 15l8-21h10l8 21z")
          .shape(Look.circle(0, -11, 6), PAPER)
          .shape("M-10-13l10-9l10 9z", 0x7D3C98)
          .text(0, 6, 14, "$");
  private static final Look LONGSHIP =
      Look.of("")
          .withColor(BLOOD)
          .shape("M-16-2q3 7 8 7h16q5 0 8-7q0 15-9 15h-14q-9 0-9-15z", INK)
          .shape("M-9-14h18v16h-18z", PAPER)
          .patch("M-6-13h4v14h-4zM2-13h4v14h-4z", BLOOD);
  private static final Look CARDS =
      Look.of("").shape("M-12-13h16v21h-16z", GREEN).shape("M-4-8h16v21h-16z", PAPER);
  private static final Look DEFENCE = Look.of("").shape(SHIELD, GOLD);
  private static final Look MEDAL =
      Look.of("").shape("M0-14l4 9l10 1l-8 7l3 10l-9-5l-9 5l3-10l-8-7l10-1z", GOLD);

  private Art() {}

  static void draw(PublicGame game, Canvas canvas) {
    Rank.ALL.forEach(rank -> canvas.piece(rank.piece(), knight(rank)));
    canvas.marker(Markers.ACTIVE, ACTIVE);
    canvas.marker(Markers.WALL, WALL);
    canvas.marker(Markers.REDUCED, REDUCED);
    for (Area area : Area.ALL) {
      canvas.resource(area.commodity(), commodity(area));
      canvas.marker(area.metropolis(), metropolis(area));
    }
    canvas.gauge(barbarians(game));
    for (Player player : game.players()) {
      if (Merchant.isHeldBy(game, player)) {
        for (Place hex : game.marked(Markers.MERCHANT)) {
          canvas.figure(Figure.of("merchant", hex, MERCHANT).withOwner(player));
        }
      }
      gauges(game, player).forEach(gauge -> canvas.gauge(gauge.withOwner(player)));
    }
  }

  /** A shield that bears the knight's strength. The stronger ones have as many points on top. */
  private static Look knight(Rank rank) {
    String top =
        switch (rank) {
          case BASIC -> "h22";
          case STRONG -> "v-8l11 7l11-7v8";
          case MIGHTY -> "l-2-9l8 5l5-8l5 8l8-5l-2 9";
        };
    return Look.of("@" + rank.strength())
        .shape(SHIELD.replace("h22", top))
        .text(0, 0, 17, String.valueOf(rank.strength()));
  }

  private static Look commodity(Area area) {
    return switch (area) {
      case SCIENCE ->
          Look.of("")
              .withColor(GREEN)
              .shape("M-9-12h13l5 5v19h-18z", PAPER)
              .line("M-5-4h10M-5 1h10M-5 6h7", 2, GREEN);
      case TRADE ->
          Look.of("")
              .withColor(YELLOW)
              .shape("M-8-8h20v16h-20z", YELLOW)
              .shape("M-8-8a4 8 0 0 0 0 16a4 8 0 0 0 0-16z", PAPER);
      case POLITICS ->
          Look.of("")
              .withColor(BLUE)
              .shape(Look.circle(0, 0, 11), BLUE)
              .line(Look.circle(0, 0, 6), 2, PAPER);
    };
  }

  /** A tower in the area's color, which rises behind the city and bears the area's initial. */
  private static Look metropolis(Area area) {
    String initial = area.toString().substring(0, 1).toUpperCase(Locale.ROOT);
    String tower = "M-1 8v-32h-3l13-15l13 15h-3v32z";
    return Look.of(initial)
        .beneath()
        .line(tower, 7, PAPER)
        .shape(tower, commodity(area).color().orElseThrow())
        .text(9, -17, 14, initial, INK);
  }

  private static Gauge barbarians(PublicGame game) {
    int defence = game.players().stream().mapToInt(one -> Barbarians.defence(game, one)).sum();
    String note = "strength " + Barbarians.strength(game) + ", defence " + defence;
    return Gauge.of(Counters.BARBARIANS.name(), game.count(Counters.BARBARIANS), LONGSHIP)
        .withSteps(Barbarians.LANDING)
        .withNote(Barbarians.haveAttacked(game) ? note : note + ", the robber is idle");
  }

  private static List<Gauge> gauges(PublicGame game, Player player) {
    List<Gauge> gauges = new ArrayList<>();
    for (Area area : Area.ALL) {
      gauges.add(
          Gauge.of(area.level().name(), game.count(area.level(), player), commodity(area))
              .withSteps(Improvements.TOP));
    }
    gauges.add(Gauge.of("defence", Barbarians.defence(game, player), DEFENCE));
    gauges.add(Gauge.of("progress-cards", Decks.handSize(game, player), CARDS));
    for (Counter points : List.of(Counters.DEFENDER, Counters.VICTORY_CARDS)) {
      if (game.count(points, player) > 0) {
        gauges.add(Gauge.of(points.name(), game.count(points, player), MEDAL));
      }
    }
    return gauges;
  }
}
