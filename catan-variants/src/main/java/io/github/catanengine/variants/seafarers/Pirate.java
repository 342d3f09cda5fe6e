package io.github.catanengine.variants.seafarers;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.catanengine.variants.seafarers.Seafarers.PIRATE;

import com.google.common.base.Ascii;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Listing;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** The pirate, whom a player may move in place of the robber. */
final class Pirate {
  private static final Wording WHOSE_BOLT =
      Wording.of("seafarers/victim.whose-bolt", "name whose bolt the pirate takes");
  private static final Wording MUST_ROB =
      Wording.of("seafarers/victim.needed", "the pirate must rob one of [{players}]");
  private static final Wording NO_BOLT =
      Wording.of("seafarers/victim.no-bolt", "{victim:player} has no bolt");
  private static final Wording NO_CARD =
      Wording.of("seafarers/victim.no-card", "{victim:player} has no card");
  private static final Wording NO_SHIP_THERE =
      Wording.of("seafarers/victim.not-there", "{victim:player} is no opponent with a ship there");

  private static final String FRAME = "frame";
  private static final Form<Optional<Hex>> PLACE = Form.HEX.or(FRAME);
  private static final Codec<MovePirate> MOVE =
      Codec.of(MovePirate.class)
          .named("pirate")
          .withForm("hex", PLACE)
          .withForm("bolt", Form.SWITCH);

  private Pirate() {}

  static Optional<Hex> parse(String word) {
    return Ascii.equalsIgnoreCase(word, FRAME) ? Optional.empty() : Optional.of(Hex.parse(word));
  }

  static String spell(Optional<Hex> place) {
    return place.map(Hex::toString).orElse(FRAME);
  }

  static void define(Rules rules, Chart chart, Scenario scenario, Settings settings) {
    rules.marker(PIRATE);
    rules.invariant("the pirate is on one sea hex, or on the frame", Pirate::isAtSea);
    rules
        .notation()
        .check(
            "pirate",
            (game, line) ->
                line.compare(
                    "the pirate's place",
                    spell(Seafarers.pirate(game)),
                    spell(line.skip(FRAME) ? Optional.empty() : Optional.of(line.read(Form.HEX)))));
    Optional<Optional<Hex>> start = settings.find(Seafarers.PIRATE_START);
    if (scenario.playersMovePirate()) {
      defineMove(rules);
      start
          .flatMap(hex -> hex)
          .ifPresent(
              hex -> {
                Items.checkAmong(Seafarers.PIRATE_START, List.of(hex), chart.sea(), "a sea hex");
                startOn(rules, hex);
              });
    } else {
      checkArgument(start.isEmpty(), "%s has no pirate that pirate= could place", scenario.title());
      Vocabulary.refuse(rules, MOVE, scenario);
    }
  }

  private static void startOn(Rules rules, Hex hex) {
    LayOut.always(rules, "lay-out-pirate", table -> table.mark(PIRATE, hex));
  }

  private static boolean isAtSea(Game game) {
    Places<Hex> pirate = game.survey().hexes(PIRATE);
    return game.marked(PIRATE).size() == pirate.and(game.survey().hexes(Seafarers.SEA)).size()
        && pirate.size() <= 1;
  }

  private static void defineMove(Rules rules) {
    rules
        .action(MOVE)
        .answers(Step.ROBBER)
        .require(
            Requirement.of(
                Seafarers.PIRATE_HEX,
                (game, move) -> !move.hex().equals(Seafarers.pirate(game)),
                Wording.of("seafarers/pirate-must-move", "the pirate must move")))
        .require(
            onHex(
                (game, hex) -> game.survey().hexes(Seafarers.SEA).contains(hex),
                Wording.of("seafarers/not-a-sea-hex", "{hex} is not a sea hex")))
        .require(
            onHex(
                (game, hex) -> !sheltered(game).contains(hex),
                Wording.of("seafarers/hex-protected", "{hex} has a ship of a protected player")))
        .require(
            Requirement.explained(
                Refusal.Code.ROBBER_VICTIM,
                Pirate::hasRightVictim,
                Pirate::wrongVictim,
                WHOSE_BOLT,
                MUST_ROB,
                NO_BOLT,
                NO_CARD,
                NO_SHIP_THERE))
        .listed()
        .generates(Pirate::list)
        .steals((game, move) -> move.bolt() ? Optional.empty() : move.victim())
        .does(Pirate::move);
  }

  private static Requirement<MovePirate> onHex(BiPredicate<Game, Hex> test, Wording otherwise) {
    return Requirement.of(
        Seafarers.PIRATE_HEX,
        (game, move) -> move.hex().isEmpty() || test.test(game, move.hex().get()),
        otherwise,
        move -> move.hex().orElseThrow());
  }

  /** Returns the hexes with a ship of somebody who is spared. */
  private static Places<Hex> sheltered(Game game) {
    Places<Side> ships = game.survey().of(List.<Side>of());
    for (Player player : game.players()) {
      if (game.isSpared(player)) {
        ships = ships.or(Ships.of(game, player));
      }
    }
    return ships.hexes();
  }

  private static List<Player> found(Game game, Player mover, Optional<Hex> place) {
    List<Player> found = new ArrayList<>();
    if (place.isPresent()) {
      Places<Side> sides = game.survey().of(place.get()).sides();
      for (Player player : game.players()) {
        if (!player.equals(mover) && Ships.of(game, player).meets(sides)) {
          found.add(player);
        }
      }
    }
    return found;
  }

  private static boolean hasBolt(Game game, Player player) {
    return game.counters().contains(Cloth.BOLTS) && game.count(Cloth.BOLTS, player) > 0;
  }

  private static boolean hasRightVictim(Game game, MovePirate move) {
    List<Player> found = found(game, move.player(), move.hex());
    return move.bolt()
        ? move.victim()
            .filter(victim -> found.contains(victim) && hasBolt(game, victim))
            .isPresent()
        : game.victimsAmong(found).contains(move.victim());
  }

  private static Sentence wrongVictim(Game game, MovePirate move) {
    List<Player> found = found(game, move.player(), move.hex());
    if (move.victim().isEmpty()) {
      return move.bolt() ? WHOSE_BOLT.with() : MUST_ROB.with(found);
    }
    Player victim = move.victim().get();
    Wording lack = move.bolt() ? NO_BOLT : NO_CARD;
    return (found.contains(victim) ? lack : NO_SHIP_THERE).with(victim);
  }

  private static void list(Game game, Player player, Listing<MovePirate> forms) {
    Survey survey = game.survey();
    Places<Hex> here = survey.hexes(PIRATE);
    if (!here.isEmpty()) {
      forms.add(MovePirate.toFrame(player));
    }
    Places<Hex> open = survey.hexes(Seafarers.SEA).minus(here).minus(sheltered(game));
    Places<Hex> deserted = open;
    for (Player opponent : game.players()) {
      if (!opponent.equals(player)) {
        Places<Hex> found = Ships.of(game, opponent).hexes().and(open);
        deserted = deserted.minus(found);
        for (Optional<Player> victim : game.victimsAmong(List.of(opponent))) {
          forms.addEachFirst(found, victim, false);
        }
        if (hasBolt(game, opponent)) {
          forms.addEachFirst(found, Optional.of(opponent), true);
        }
      }
    }
    forms.addEachFirst(deserted, Optional.empty(), false);
  }

  private static void move(Table table, MovePirate move) {
    put(table, move.hex());
    if (move.bolt()) {
      table.add(Cloth.BOLTS, move.victim().orElseThrow(), -1);
      table.add(Cloth.BOLTS, move.player(), 1);
    }
  }

  /** Puts the pirate on a hex, or on the frame. */
  static void put(Table table, Optional<Hex> place) {
    table.survey().hexes(PIRATE).forEach(hex -> table.unmark(PIRATE, hex));
    place.ifPresent(hex -> table.mark(PIRATE, hex));
  }
}
