package io.github.catanengine.variants.knights.notation;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Notation;
import io.github.catanengine.spi.Phrase;
import io.github.catanengine.variants.knights.cards.Merchant;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Decks;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.ProgressCard;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The expansion's {@code check} lines. Each spells the fact and the claim alike, and compares. */
public final class CheckLines {
  private static final List<String> ON_CORNERS =
      List.of("settlement", "reduced", "city", "basic-knight", "strong-knight", "mighty-knight");

  private CheckLines() {}

  /** Adds the lines. */
  public static void define(Notation notation) {
    notation.check("progress", CheckLines::progress);
    notation.check("improvements", CheckLines::improvements);
    notation.check("corner", CheckLines::corner);
    notation.check("barbarians", CheckLines::barbarians);
    notation.check("merchant", CheckLines::merchant);
    notation.check("deck", CheckLines::deck);
  }

  private static void progress(Game game, Phrase line) {
    Player player = line.read(Form.PLAYER);
    List<ProgressCard> claim = Spelling.readCards(line).stream().sorted().toList();
    line.compare(
        player + "'s progress cards",
        Spelling.words(Decks.hand(game, player)),
        Spelling.words(claim));
  }

  private static void improvements(Game game, Phrase line) {
    Player player = line.read(Form.PLAYER);
    String claim = Spelling.of(Spelling.readLevels(line));
    line.compare(player + "'s improvements", Spelling.of(Spelling.levels(game, player)), claim);
  }

  private static void corner(Game game, Phrase line) {
    Corner corner = line.read(Form.CORNER);
    checkArgument(game.board().contains(corner), "%s is not on the board", corner);
    List<Object> claim = new ArrayList<>();
    if (!line.skip("none")) {
      claim.add(line.read(Form.PLAYER));
      claim.add(line.oneOf(ON_CORNERS));
      for (String mark : List.of("active", "wall")) {
        if (line.skip(mark)) {
          claim.add(mark);
        }
      }
      if (line.hasNext()) {
        claim.add(line.read(Spelling.AREA));
      }
    }
    line.compare("corner " + corner, Spelling.words(allOn(game, corner)), Spelling.words(claim));
  }

  private static List<Object> allOn(Game game, Corner corner) {
    List<Object> all = new ArrayList<>();
    game.pieceAt(corner)
        .ifPresent(
            placed -> {
              all.add(placed.owner());
              all.add(game.isMarked(Markers.REDUCED, corner) ? Markers.REDUCED : placed.piece());
            });
    Stream.of(Markers.ACTIVE, Markers.WALL)
        .filter(marker -> game.isMarked(marker, corner))
        .forEach(all::add);
    Area.ALL.stream().filter(area -> game.isMarked(area.metropolis(), corner)).forEach(all::add);
    return all;
  }

  private static void barbarians(Game game, Phrase line) {
    String claim = Spelling.barbarians(line.read(Form.COUNT), line.skip("attacked"));
    line.compare("the barbarians' step", Spelling.barbarians(game), claim);
  }

  private static void merchant(Game game, Phrase line) {
    List<Object> claim =
        line.skip("none") ? List.of() : List.of(line.read(Form.PLAYER), line.read(Form.HEX));
    List<Object> fact = new ArrayList<>();
    game.players().stream().filter(player -> Merchant.isHeldBy(game, player)).forEach(fact::add);
    fact.addAll(game.marked(Markers.MERCHANT));
    line.compare("the merchant", Spelling.words(fact), Spelling.words(claim));
  }

  private static void deck(Game game, Phrase line) {
    Area area = line.read(Spelling.AREA);
    int claim = line.read(Form.COUNT);
    line.compare("the size of the " + area + " deck", Decks.of(area).size(game), claim);
  }
}
