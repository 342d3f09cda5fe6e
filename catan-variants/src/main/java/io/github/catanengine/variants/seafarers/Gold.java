package io.github.catanengine.variants.seafarers;

import static io.github.catanengine.variants.seafarers.Seafarers.GOLD;
import static io.github.catanengine.variants.seafarers.Seafarers.PICK;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.events.SettlementBuilt;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Round;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Picks, and the gold hexes that owe them. */
final class Gold {
  private Gold() {}

  static void define(Rules rules) {
    rules.step(PICK);
    rules
        .action(Codec.of(PickGold.class).named("gold"))
        .answers(PICK)
        .require(
            Requirement.of(
                Refusal.Code.WRONG_CARDS,
                (game, pick) -> !pick.card().isCommodity(),
                Wording.of(
                    "seafarers/pick-is-commodity", "a pick is a resource, and {resource} is none"),
                PickGold::card))
        .require(
            Requirement.of(
                Refusal.Code.BANK_SHORT,
                (game, pick) -> game.bank().count(pick.card()) > 0,
                Wording.of("seafarers/bank-short", "the bank has no {resource}"),
                PickGold::card))
        .listed()
        .does(Gold::pay);
    rules
        .step(Seafarers.GOLD_PRODUCTION)
        .after(Step.PRODUCTION)
        .onlyForNumbersOf(GOLD)
        .does((table, roller) -> produce(table));
    rules.on(SettlementBuilt.class, Gold::startWith);
  }

  private static void pay(Table table, PickGold pick) {
    if (table.production().numbers().isEmpty()) {
      table.give(pick.player(), Cards.of(pick.card()));
    } else {
      table.produce(pick.player(), Cards.of(pick.card()));
    }
  }

  private static void produce(Table table) {
    Survey survey = table.survey();
    Places<Hex> gold = table.production().hexes().and(survey.hexes(GOLD));
    if (gold.corners().minus(survey.freeCorners()).isEmpty()) {
      return;
    }
    List<Player> picks = new ArrayList<>();
    for (Player player : table.playersFrom(table.currentPlayer())) {
      for (Hex hex : gold) {
        for (Corner corner : survey.of(hex).corners().and(survey.buildings(player))) {
          picks.addAll(
              Collections.nCopies(
                  table.pieceAt(corner).orElseThrow().piece().production(), player));
        }
      }
    }
    picks.removeIf(table::hasResigned);
    table.schedule(PICK, picks);
  }

  /** A building that takes starting cards earns one pick a hex, even if it is a city. */
  private static void startWith(Table table, SettlementBuilt built) {
    if (table.setupRound().filter(Round::startingCards).isPresent()) {
      Survey survey = table.survey();
      for (Hex hex : survey.of(built.corner()).hexes().and(survey.hexes(GOLD))) {
        if (table.board().token(hex).isPresent()) {
          table.schedule(PICK, built.player());
        }
      }
    }
  }
}
