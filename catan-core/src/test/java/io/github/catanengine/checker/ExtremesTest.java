package io.github.catanengine.checker;

import static io.github.catanengine.checker.Breaches.breaks;
import static io.github.catanengine.checker.HouseRule.allowed;
import static io.github.catanengine.checker.HouseRule.briefly;
import static io.github.catanengine.checker.HouseRule.byDefault;
import static io.github.catanengine.checker.HouseRule.pickingIn;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.checker.HouseRule.Noted;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.StarterChosen;
import io.github.catanengine.model.Phase;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Variant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Faults that only an exhausted supply shows, found with the default settings. */
class ExtremesTest {
  private static final Phase GIFT = Phase.named("gift");

  @Test
  void aCrashWhenTheBankIsEmpty() {
    breaks(
        Law.NO_EXCEPTION,
        "IndexOutOfBounds",
        byDefault(
            rules ->
                rules.on(
                    DiceRolled.class,
                    (table, roll) -> {
                      if (roll.dice().total() == 12) {
                        table.give(roll.player(), Cards.of(table.bank().kinds().get(0)));
                      }
                    })));
  }

  @Test
  void aCrashThatKeepsThePositionItselfFromBeingBuilt() {
    breaks(
        Law.NO_EXCEPTION,
        "/ by zero",
        byDefault(rules -> rules.points((game, player) -> Math.min(0, 1 / game.bank().size()))));
  }

  @Test
  void aDeadEndWhenTheBankIsEmpty() {
    breaks(
        Law.NOBODY_STUCK,
        "in the phase gift",
        byDefault(
            rules -> {
              pickingIn(GIFT, rules)
                  .require(allowed((game, pick) -> !game.bank().isEmpty()))
                  .does((table, pick) -> table.resume(GIFT));
              rules.on(
                  DiceRolled.class,
                  (table, roll) -> {
                    if (roll.dice().total() == 2) {
                      table.interrupt(GIFT, List.of(roll.player()));
                    }
                  });
            }));
  }

  @Test
  void everyKindOfSupplyRunsOut() {
    Map<String, Predicate<Game>> extremes =
        Map.of(
            "deck", game -> game.deckSize() == 0,
            "roads", game -> game.piecesLeft(game.currentPlayer(), Piece.ROAD) == 0,
            "settlements", game -> game.piecesLeft(game.currentPlayer(), Piece.SETTLEMENT) == 0,
            "cities", game -> game.piecesLeft(game.currentPlayer(), Piece.CITY) == 0,
            "full hand", game -> game.handSize(game.currentPlayer()) > 60);
    Set<String> met = ConcurrentHashMap.newKeySet();

    byDefault(
            rules ->
                rules.on(
                    DiceRolled.class,
                    (table, roll) ->
                        extremes.forEach(
                            (name, test) -> {
                              if (table.turnNumber() < 9 && test.test(table)) {
                                met.add(name);
                              }
                            })))
        .games(4)
        .comparisonGames(0)
        .verify();

    assertThat(met).isEqualTo(extremes.keySet());
  }

  @Test
  void aPositionThatAVariantRefusesIsDropped() {
    Variant fussy =
        HouseRule.of(
            rules ->
                rules.require(Piece.CITY, rules.board().corners(), allowed((game, city) -> false)));

    assertThat(briefly(fussy).unfinishedShare(1).stepCap(300).run().failures()).isEmpty();
  }

  @Test
  void aVariantThatNeedsItsSetUpIsNotBlamedForAPosition() {
    StateKey<Integer> starter = StateKey.of("starter", Form.NUMBER);
    Variant rooted =
        HouseRule.of(
            rules -> {
              rules.publicState(starter, -1);
              rules.publicEvent(Noted.CODEC).changes(starter, (old, noted) -> noted.number());
              rules.on(
                  StarterChosen.class,
                  (table, chosen) -> table.emit(new Noted(chosen.player().seat())));
              rules.on(
                  DiceRolled.class,
                  (table, roll) ->
                      table.emit(new Noted(table.players().get(table.state(starter)).seat())));
            });

    assertThat(briefly(rooted).run().failures()).isEmpty();
  }

  @Test
  void aVariantsOwnPieceIsNotPutWhereItNeverStands() {
    Piece flag = Piece.marker("flag", Hex.class);
    Variant racing =
        HouseRule.of(
            "house",
            box -> box.addPieces(1, flag),
            rules ->
                rules.on(
                    DiceRolled.class,
                    (table, roll) -> {
                      Hex hill = table.board().hexes().get(0);
                      table.pieceAt(hill).ifPresent(old -> table.removePiece(hill));
                      table.place(roll.player(), flag, hill);
                    }));

    assertThat(briefly(racing).run().failures()).isEmpty();
  }

  @Test
  void invariantsAreNotHeldAgainstPositions() {
    CheckReport report =
        briefly().invariant("modest", game -> game.handSize(game.currentPlayer()) < 60).verify();

    assertThat(report.toString()).contains("Short games from extreme positions: 32");
  }
}
