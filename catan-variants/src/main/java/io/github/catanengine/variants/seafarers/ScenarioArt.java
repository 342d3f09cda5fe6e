package io.github.catanengine.variants.seafarers;

import static io.github.catanengine.variants.seafarers.SeaArt.GOLD;
import static io.github.catanengine.variants.seafarers.SeaArt.INK;
import static io.github.catanengine.variants.seafarers.SeaArt.PAPER;
import static io.github.catanengine.variants.seafarers.SeaArt.WOOD;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMultiset;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Canvas;
import io.github.catanengine.spi.Figure;
import io.github.catanengine.spi.Gauge;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Look;
import io.github.catanengine.spi.PublicGame;
import java.util.Collection;

/** How gifts, harbors in hand, villages and wonders look. */
final class ScenarioArt {
  private static final int PURPLE = 0x7D3C98;
  private static final int STONE = 0xD9D2C3;
  private static final int RED = 0xC1272D;

  private static final Look CARD =
      Look.of("card")
          .shape("M-10-14h20v28h-20z", PAPER)
          .patch("M-7-11h14v22h-14z", PURPLE)
          .text(0, 0, 15, "?", PAPER);
  private static final Look BOLT =
      Look.of("")
          .shape("M-8-8h20v16h-20z", PURPLE)
          .shape("M-8-8a4 8 0 0 0 0 16a4 8 0 0 0 0-16z", 0xD7B5E6);
  private static final Look WONDER =
      Look.of("")
          .withColor(GOLD)
          .shape(
              "M-10-4h4v13h-4zM-2-4h4v13h-4zM6-4h4v13h-4zM-13-4l13-9l13 9zM-13 9h26v4h-26z", STONE);

  private ScenarioArt() {}

  static void gifts(PublicGame game, Canvas canvas) {
    for (Gift gift : game.state(ForgottenTribe.GIFTS_LEFT)) {
      Look look =
          switch (gift.kind()) {
            case CHIT -> SeaArt.CHIT;
            case CARD -> CARD;
            case HARBOR -> harbor(gift.harbor().orElseThrow());
          };
      String name = "gift of a " + Ascii.toLowerCase(gift.kind().name());
      canvas.figure(Figure.of(name, gift.side(), look));
    }
  }

  /** A harbor that is not in use is square, where those on the coast are round. */
  private static Look harbor(Harbor harbor) {
    String kind = harbor.toString();
    return Look.of(harbor.rate() + ":" + kind.substring(0, Math.min(3, kind.length())))
        .shape("M-20-14h40v28h-40z", PAPER)
        .patch("M-19-13h38v12h-38z", WOOD)
        .text(0, -7, 10, harbor.rate() + ":1", PAPER)
        .text(0, 6, 10, kind, INK);
  }

  static void heldHarbors(PublicGame game, Canvas canvas) {
    Look anchor =
        Look.of("").line("M0-7v19M-6-2h12M-10 4q2 8 10 8t10-8" + Look.circle(0, -10, 3), 3, WOOD);
    for (Player player : game.players()) {
      ImmutableMultiset.copyOf(Harbors.heldBy(game, player))
          .entrySet()
          .forEach(
              kind ->
                  canvas.gauge(
                      Gauge.of(kind.getElement() + "-harbors", kind.getCount(), anchor)
                          .withOwner(player)));
    }
  }

  static void villages(PublicGame game, Canvas canvas) {
    for (Village village : game.state(Cloth.VILLAGES_NOW)) {
      String name = "village (number:bolts)";
      canvas.figure(Figure.of(name, village.corner(), village(village)));
    }
    canvas.gauge(
        Gauge.of(Cloth.RESERVE.name(), game.count(Cloth.RESERVE), BOLT)
            .withNote("bolts for villages that run short"));
    game.players().forEach(player -> canvas.gauge(SeaArt.gauge(game, player, Cloth.BOLTS, BOLT)));
  }

  /** A hut with the village's number, and its bolts on a roll of cloth beside it. */
  private static Look village(Village village) {
    boolean likely = Math.abs(village.number() - 7) == 1;
    return Look.of(village.number() + ":" + village.bolts())
        .shape("M-13-7h26v20h-26z", PAPER)
        .shape("M-18-7l18-14l18 14z", 0xC99A4B)
        .text(0, 3, 16, String.valueOf(village.number()), likely ? RED : INK)
        .shape(
            "M-11 13h22a3 7 0 0 1 0 14h-22a3 7 0 0 1 0-14z",
            village.bolts() > 0 ? PURPLE : 0x6B7785)
        .text(0, 20, 12, String.valueOf(village.bolts()), PAPER);
  }

  static Hook.Artist wonders(Collection<Corner> wall, Collection<Corner> bridge, int levels) {
    Look wallSite =
        site("W")
            .shape("M-11 8v-15h5v4h3v-4h6v4h3v-4h5v15z", 0xB9512C)
            .line("M-11 2h22M-4 2v6M4 2v6", 1, INK);
    Look bridgeSite = site("B").shape("M-13 7v-9q13-9 26 0v9h-6a7 7 0 0 0-14 0z", PURPLE);
    return (game, canvas) -> {
      wall.forEach(corner -> canvas.figure(Figure.of("site of the great wall", corner, wallSite)));
      bridge.forEach(
          corner -> canvas.figure(Figure.of("site of the great bridge", corner, bridgeSite)));
      for (Player player : game.players()) {
        Gauge built = SeaArt.gauge(game, player, Wonders.LEVELS, WONDER).withSteps(levels);
        Wonders.claimedBy(game, player)
            .ifPresent(wonder -> canvas.gauge(built.withNote(wonder.toString().replace('-', ' '))));
      }
    };
  }

  private static Look site(String glyph) {
    return Look.of(glyph).beneath().shape(Look.circle(0, 0, 17), PAPER);
  }
}
