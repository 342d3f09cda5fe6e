package io.github.catanengine.checker;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.board.Piece;
import io.github.catanengine.events.SupplyChanged;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Pieces;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts the cards and pieces of one game, step after step. */
final class Conservation {
  private final Ruleset rules;
  private final Box box;
  private @Nullable Pieces counted;

  /** By owner and kind: the pieces that the game started with, and what variants have added. */
  private final int[][] owned;

  Conservation(Ruleset rules, GameState start) {
    this.rules = rules;
    this.box = rules.box;
    this.owned = placed(start);
    for (Player owner : rules.roster.owners().all()) {
      for (Piece piece : start.pieceKinds()) {
        owned[owner.seat()][box.pieces.indexOf(piece)] += start.piecesLeft(owner, piece);
      }
    }
  }

  void note(Events step) {
    for (SupplyChanged supply : step.ofType(SupplyChanged.class)) {
      owned[supply.player().seat()][box.pieces.indexOf(supply.piece())] += supply.change();
    }
  }

  void check(GameState game, State s) {
    long cards = within(box.cardLanes, box.bank, s.bank());
    long development = within(box.deckLanes, box.deck, s.deck());
    for (int seat = 0; seat < rules.seats; seat++) {
      cards += within(box.cardLanes, box.bank, s.hand(seat));
      development += within(box.deckLanes, box.deck, s.development(seat));
      development += within(box.deckLanes, box.deck, s.played(seat));
      int owed = s.discardsOwed(seat);
      if (owed < 0 || (owed > 0 && owed > s.handSize(seat) && !s.isOver())) {
        throw new Violation(
            Law.CONSERVATION, "%s owes %d of %d cards", s.player(seat), owed, s.handSize(seat));
      }
    }
    for (Pile pile : rules.hooks.piles.all()) {
      cards += within(box.cardLanes, box.bank, s.cardsAt(s.slotOf(pile)));
    }
    if (cards != box.bank) {
      throw new Violation(
          Law.CONSERVATION, "the game has %s, not %s", box.unpack(cards), box.unpack(box.bank));
    } else if (development != box.deck) {
      throw new Violation(
          Law.CONSERVATION, "the development cards are now %s", box.unpackDeck(development));
    }
    if (s.pieces() != counted) {
      countPieces(game);
      counted = s.pieces();
    }
    if (rules.hooks.discardLimits.length > 0) {
      checkDiscardLimit(game, s.player(s.actor()));
    }
  }

  /** A count below zero borrows from its neighbour, and so shows as more than the game has. */
  private static long within(Lanes lanes, long supply, long cards) {
    if (cards < 0 || !lanes.contains(supply, cards)) {
      throw new Violation(Law.CONSERVATION, "a count of cards is negative or beyond the supply");
    }
    return cards;
  }

  private int[][] placed(GameState game) {
    List<Piece> kinds = game.pieceKinds();
    int[][] placed = new int[rules.owners][kinds.size()];
    for (PlacedPiece piece : game.pieces()) {
      placed[piece.owner().seat()][kinds.indexOf(piece.piece())]++;
    }
    return placed;
  }

  private void countPieces(GameState game) {
    List<Piece> kinds = game.pieceKinds();
    int[][] placed = placed(game);
    for (Player player : rules.roster.owners().all()) {
      for (int kind = 0; kind < kinds.size(); kind++) {
        int left = game.piecesLeft(player, kinds.get(kind));
        if (left < 0 || left + placed[player.seat()][kind] != owned[player.seat()][kind]) {
          throw new Violation(
              Law.CONSERVATION,
              "%s has %s on the board and %d left, out of %d",
              player,
              Words.count(placed[player.seat()][kind], kinds.get(kind).name()),
              left,
              owned[player.seat()][kind]);
        }
      }
    }
  }

  private static void checkDiscardLimit(GameState game, Player player) {
    int limit = game.discardLimit(player);
    if (limit < 0) {
      throw new Violation(Law.CONSERVATION, "%s's discard limit is %d", player, limit);
    }
  }
}
