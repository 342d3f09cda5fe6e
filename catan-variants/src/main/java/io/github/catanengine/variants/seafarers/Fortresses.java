package io.github.catanengine.variants.seafarers;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.catanengine.variants.seafarers.PirateIslands.LAIRS;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The fortresses of The Pirate Islands, and attacks on them. */
final class Fortresses {
  static final Codec<Attack> ATTACK_VERB = Codec.of(Attack.class);

  private static final Odds DIE = die();

  private Fortresses() {}

  private static Odds die() {
    Odds.Builder odds = Odds.builder();
    IntStream.rangeClosed(1, 6).forEach(face -> odds.add(Outcome.dice(face), 1));
    return odds.build();
  }

  static void define(Rules rules, List<Base> bases) {
    rules.counter(LAIRS);
    rules.notation().counter(LAIRS);
    LayOut.always(rules, "lay-out-fortresses", Fortresses::setSettlementsAside);
    rules.invariant(
        "a fortress has up to 3 lairs, and is its owner's building exactly when it has none",
        game ->
            game.players().stream()
                .allMatch(player -> isSound(game, player, bases.get(player.seat()))));
    Places<Corner> fortresses = rules.places(Lists.transform(bases, Base::fortress));
    rules.require(
        BuildSettlement.class,
        Requirement.of(
            Seafarers.CLOSED_LAND,
            (game, settle) -> !fortresses.contains(settle.corner()),
            Wording.of("seafarers/fortress-not-settled", "a fortress must be taken, not settled")));
    rules.artwork((game, canvas) -> PirateArt.bases(game, canvas, bases));
    SeaFeatures.bases(rules, bases);
    rules.deadEnd(Fortresses::isOutOfReach);
    rules.event(FortressAttacked.class);
    rules
        .action(ATTACK_VERB)
        .during(Phase.MAIN)
        .when(
            Sailing.outsideSpecialBuild(
                Wording.of(
                    "seafarers/special-build.attack", "nobody may attack in a special build")))
        .when(
            Requirement.of(
                Refusal.Code.NOT_ALLOWED,
                Fortresses::stands,
                Wording.of("seafarers/fortress-taken", "the fortress is taken")))
        .when(
            Requirement.of(
                Refusal.Code.NOT_CONNECTED,
                (game, player) -> Route.of(game, player).hasReached(bases.get(player.seat())),
                Wording.of(
                    "seafarers/fortress-not-reached",
                    "the route must touch the beachhead and end at the fortress")))
        .listed()
        .throwsDice(
            1,
            (game, attack) -> DIE,
            (table, attack, die) -> attack(table, attack.player(), bases, die.total()));
    rules.winners(
        (game, usual) ->
            usual.isEmpty() ? usual : Sets.filter(usual, player -> !stands(game, player)));
  }

  private static boolean stands(Game game, Player player) {
    return game.count(LAIRS, player) > 0;
  }

  static boolean anyStands(Game game) {
    return game.players().stream().anyMatch(player -> stands(game, player));
  }

  /** It takes two warships to beat the lowest throw, and each takes a knight. */
  static boolean isOutOfReach(Game game, Player player) {
    int knights =
        Iterables.frequency(
            Iterables.concat(game.deck(), game.developmentCards(player)), DevelopmentCard.KNIGHT);
    return stands(game, player) && game.count(PirateIslands.WARSHIPS, player) + knights < 2;
  }

  private static void setSettlementsAside(Table table) {
    for (Player player : table.players()) {
      if (stands(table, player)) {
        checkArgument(
            table.piecesLeft(player, Piece.SETTLEMENT) > 0,
            "%s's fortress uses up a settlement, and none is left",
            player);
        table.addToSupply(player, Piece.SETTLEMENT, -1);
      }
    }
  }

  private static boolean isSound(Game game, Player player, Base base) {
    return stands(game, player)
        ? game.count(LAIRS, player) <= LAIRS.start() && game.pieceAt(base.fortress()).isEmpty()
        : game.survey().buildings(player).contains(base.fortress());
  }

  private static void attack(Table table, Player player, List<Base> bases, int strength) {
    int warships = table.count(PirateIslands.WARSHIPS, player);
    table.emit(FortressAttacked.of(player, strength, warships));
    if (warships > strength) {
      table.add(LAIRS, player, -1);
      if (!stands(table, player)) {
        conquer(table, player, bases.get(player.seat()));
      }
    } else {
      Lists.reverse(Route.of(table, player).ships()).stream()
          .limit(warships == strength ? 1 : 2)
          .forEach(table::removePiece);
    }
    table.endTurn();
  }

  private static void conquer(Table table, Player player, Base base) {
    table.addToSupply(player, Piece.SETTLEMENT, 1);
    table.place(player, Piece.SETTLEMENT, base.fortress());
    if (!anyStands(table)) {
      Pirate.put(table, Optional.empty());
    }
  }
}
