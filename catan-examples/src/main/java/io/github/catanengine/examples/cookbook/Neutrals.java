package io.github.catanengine.examples.cookbook;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.events.RoadBuilt;
import io.github.catanengine.events.SettlementBuilt;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;

/**
 * Two players share the island with two neutrals, who start with one settlement each. Whoever
 * builds a road or a settlement then builds one for a neutral, for free: a road, if no settlement
 * fits.
 */
public final class Neutrals extends HouseRule {
  /** Builds for a neutral: {@code red neutral-settle north c3.N}. */
  public record NeutralSettle(Player player, Player owner, Corner corner) implements Action {}

  /** Builds for a neutral: {@code red neutral-road north c3.NE}. */
  public record NeutralRoad(Player player, Player owner, Side side) implements Action {}

  private static final Step SETTLEMENT = Step.named("neutral-settlement");
  private static final Step ROAD = Step.named("neutral-road");

  /** Declares the rule. */
  public Neutrals() {
    super("neutrals", "Two players also build for two neutrals, who never act.");
  }

  @Override
  public void equip(Equipment box) {
    box.seats(2, 2);
    box.addNeutral("north");
    box.addNeutral("south");
  }

  @Override
  public void define(Rules rules) {
    rules.step(SETTLEMENT).after(Step.DRAFT).awaits(Game::players);
    rules.step(ROAD);
    rules.on(RoadBuilt.class, (table, built) -> follow(table, built.player(), ROAD));
    rules.on(SettlementBuilt.class, (table, built) -> follow(table, built.player(), SETTLEMENT));
    rules
        .action(NeutralSettle.class)
        .namesNeutrals()
        .answers(SETTLEMENT)
        .require(
            Refusal.Code.NOT_ALLOWED,
            (game, it) -> fits(game, it.owner(), Piece.SETTLEMENT, it.corner()),
            Wording.of(
                "neutrals/no-settlement-site", "that is no place for a neutral's settlement"))
        .require(
            Refusal.Code.NOT_ALLOWED,
            (game, it) -> game.turnNumber() > 0 || game.survey().buildings(it.owner()).isEmpty(),
            Wording.of("neutrals/one-settlement-each", "each neutral starts with one settlement"))
        .does((table, it) -> table.place(it.owner(), Piece.SETTLEMENT, it.corner()));
    rules
        .action(NeutralRoad.class)
        .namesNeutrals()
        .answers(ROAD)
        .require(
            Refusal.Code.NOT_ALLOWED,
            (game, it) -> fits(game, it.owner(), Piece.ROAD, it.side()),
            Wording.of("neutrals/no-road-site", "that is no place for a neutral's road"))
        .does((table, it) -> table.place(it.owner(), Piece.ROAD, it.side()));
    rules
        .help()
        .phase(SETTLEMENT.phase(), "Settle for a neutral", "It is free, and blocks as any other.");
    rules
        .help()
        .phase(ROAD.phase(), "Build a neutral's road", "It is free, and blocks as any other.");
  }

  private static void follow(Table table, Player builder, Step step) {
    if (table.turnNumber() > 0 && table.players().contains(builder)) {
      table.schedule(table.canAnswer(step, builder) ? step : ROAD, builder);
    }
  }

  private static boolean fits(Game game, Player owner, Piece piece, Place place) {
    return game.neutrals().contains(owner) && game.canPlace(owner, piece, place);
  }
}
