package io.github.catanengine.json;

import io.github.catanengine.GameState;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.position.Rehearsal;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.spi.VariantRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** A whole game, secrets included. */
final class SnapshotJson {
  private SnapshotJson() {}

  static Map<String, Object> write(GameState game) {
    State s = Internals.stateOf(game);
    Map<String, Object> out = TableWriter.write(game.config(), game, s, s.variantStates());
    out.put("deck", TableWriter.developmentCards(s.rules(), s.deck()));
    List<Object> players = new ArrayList<>();
    for (int seat = 0; seat < s.rules().seats; seat++) {
      Map<String, Object> player = TableWriter.player(s, seat);
      TableWriter.addHeld(s, seat, player);
      players.add(player);
    }
    out.put("players", players);
    return out;
  }

  static GameState read(Node root, Supplier<VariantRegistry> registry) {
    Node config = root.get("config");
    OptionalLong seed = ConfigJson.readSeed(config);
    Ruleset rules = ConfigJson.readRules(config, registry);
    TableReader table = new TableReader(root, rules, seed, root.find("board"));
    State s = table.s;
    for (int seat = 0; seat < rules.seats; seat++) {
      table.readHeld(seat, table.player(seat));
    }

    Cards left = rules.box.unpack(s.bank());
    if (!Spellings.CARDS.read(rules, root.get("bank")).equals(left)) {
      throw root.get("bank").error("cards are not conserved: the rest of the game leaves " + left);
    } else if (table.fromDeck(root.get("deck")) != s.deck()) {
      throw root.get("deck")
          .error(
              "cards are not conserved: the rest of the game leaves "
                  + TableWriter.developmentCards(rules, s.deck()));
    }

    Secrets.setVariantStates(s, table.readVariantStates(s.variantStates()));
    table.finish();
    table.check(s, Seats.all(rules.seats));
    table.refuse(Rehearsal.check(s));
    GameState game = Internals.game(s);
    if (rules.hasVariants) {
      // A variant's redactor, sampler and drawings have not yet seen its state.
      root.get("variantState").judge(() -> game.onlookerView().marks());
      root.get("variantState")
          .attempt(() -> game.players().forEach(player -> game.view(player).holdings(player)));
    }
    return game;
  }
}
