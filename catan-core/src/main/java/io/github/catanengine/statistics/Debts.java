package io.github.catanengine.statistics;

import io.github.catanengine.GameState;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.rules.Claim;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The cards that hexes owe in a production. Events say only what a player got in all, and this
 * traces each card back to its hex.
 */
final class Debts {
  /** One card, which has no kind yet if it is a pick, as from gold. */
  record Debt(Hex hex, Player player, Optional<Resource> card) {}

  private final List<Debt> open = new ArrayList<>();

  /** Returns what a hex owes on its number. One without a resource owes picks. */
  static List<Debt> of(GameState game, Hex hex) {
    List<Debt> debts = new ArrayList<>();
    for (Claim claim : Claim.on(Internals.stateOf(game), hex)) {
      Player owner = claim.building().owner();
      for (Resource kind : claim.cards().kinds()) {
        debts.addAll(
            Collections.nCopies(
                claim.cards().count(kind), new Debt(hex, owner, Optional.of(kind))));
      }
      if (claim.cards().isEmpty() && game.board().terrain(hex).resource().isEmpty()) {
        debts.addAll(
            Collections.nCopies(
                claim.building().piece().production(), new Debt(hex, owner, Optional.empty())));
      }
    }
    return debts;
  }

  /** Starts a production of some numbers, and forgets the last. */
  void open(GameState game, Collection<Integer> numbers) {
    open.clear();
    for (Hex hex : game.board().hexes()) {
      if (numbers.contains(game.board().token(hex).orElse(0)) && !hex.equals(game.robber())) {
        open.addAll(of(game, hex));
      }
    }
  }

  /** Forgets what the bank was short of. Only picks stay open, and only until the turn goes on. */
  void endAction(Phase next) {
    boolean goesOn = next.equals(Phase.MAIN) || next.equals(Phase.ROLL);
    open.removeIf(debt -> goesOn || debt.card().isPresent());
  }

  /** Takes a card that was paid off the debts, and returns the hex that owed it. */
  Optional<Hex> settle(Player player, Resource card) {
    return take(player, Optional.of(card)).or(() -> settlePick(player));
  }

  Optional<Hex> settlePick(Player player) {
    return take(player, Optional.empty());
  }

  private Optional<Hex> take(Player player, Optional<Resource> card) {
    Optional<Debt> first =
        open.stream()
            .filter(debt -> debt.player().equals(player) && debt.card().equals(card))
            .findFirst();
    first.ifPresent(open::remove);
    return first.map(Debt::hex);
  }
}
