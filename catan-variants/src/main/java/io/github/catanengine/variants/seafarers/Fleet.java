package io.github.catanengine.variants.seafarers;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The pirates' fleet, which sails on at every roll and attacks where it stops. */
final class Fleet {
  static final Codec<Forfeit> FORFEIT_VERB = Codec.of(Forfeit.class);

  private Fleet() {}

  static void define(Rules rules, Chart chart, List<Hex> round) {
    checkArgument(!round.isEmpty(), "The Pirate Islands needs a fleet=");
    Items.checkAmong(PirateIslands.FLEET, round, chart.sea(), "a sea hex");
    Items.checkDistinct(PirateIslands.FLEET, round);
    LayOut.always(
        rules,
        "lay-out-fleet",
        table -> {
          if (Fortresses.anyStands(table)) {
            table.mark(Seafarers.PIRATE, round.get(0));
          }
        });
    rules.artwork((game, canvas) -> PirateArt.fleet(game, canvas, round));
    SeaFeatures.fleet(rules, round);
    rules.readsSingleDice();
    rules.event(FleetAttacked.class);
    rules
        .step(PirateIslands.RAID)
        .after(Step.DICE)
        .before(Step.PRODUCTION)
        .does(
            (table, roller) -> Seafarers.pirate(table).ifPresent(from -> sail(table, round, from)));
    rules.step(PirateIslands.FORFEIT);
    rules
        .action(FORFEIT_VERB)
        .answers(PirateIslands.FORFEIT)
        .listed()
        .readsOutcome(line -> line.read(Form.RESOURCE).outcome())
        .draws(
            (game, forfeit) -> game.hand(forfeit.player()).odds(),
            (table, forfeit, card) ->
                table.move(Pile.hand(forfeit.player()), Pile.BANK, Cards.of(table.resource(card))));
  }

  private static void sail(Table table, List<Hex> round, Hex from) {
    if (table.lastRoll().isEmpty()) {
      return; // A position may have no roll behind it.
    }
    int strength = Collections.min(table.lastRoll().get().faces());
    Hex stop = round.get((round.indexOf(from) + strength) % round.size());
    Pirate.put(table, Optional.of(stop));
    List<Player> found = table.playersOn(stop);
    List<Task> owed = new ArrayList<>();
    for (Player player : table.playersFrom(table.currentPlayer())) {
      if (found.contains(player)) {
        owed.addAll(attack(table, player, strength));
      }
    }
    table.schedule(owed);
  }

  private static List<Task> attack(Table table, Player player, int strength) {
    int warships = table.count(PirateIslands.WARSHIPS, player);
    table.emit(FleetAttacked.of(player, strength, warships));
    if (warships < strength) {
      int cities = table.survey().corners(player, Piece.CITY).size();
      return Collections.nCopies(1 + cities, Task.of(PirateIslands.FORFEIT, player));
    }
    return warships > strength ? List.of(Task.of(Seafarers.PICK, player)) : List.of();
  }
}
