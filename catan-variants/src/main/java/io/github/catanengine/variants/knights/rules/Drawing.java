package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.PlayerResigned;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Task;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Listing;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.DiscardProgress;
import io.github.catanengine.variants.knights.actions.DrawProgress;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Counters;
import io.github.catanengine.variants.knights.model.Decks;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Refusals;
import io.github.catanengine.variants.knights.model.Steps;
import java.util.ArrayList;
import java.util.List;

/** Drawing progress cards, and the limit of four in a hand. */
public final class Drawing {
  private static final Wording WRONG_DECK =
      Wording.of("cities-and-knights/wrong-deck", "the event die shows {area:word}");

  /** The most that a hand holds, except during its owner's turn. */
  public static final int HAND_LIMIT = 4;

  /** A card, as records spell it. */
  public static final Form<ProgressCard> CARD = Form.choice(ProgressCard.class);

  private Drawing() {}

  /** Adds the draw and the discard. */
  public static void define(Rules rules) {
    rules.counter(Counters.VICTORY_CARDS);
    rules.step(Steps.DRAW);
    rules.step(Steps.REWARD);
    rules.step(Steps.HAND_LIMIT);
    rules.on(
        PlayerResigned.class,
        (table, resigned) -> {
          if (resigned.player().equals(table.currentPlayer())) {
            keepToLimit(table, resigned.player());
          }
        });
    Declare.action(rules, "draw", DrawProgress.class)
        .answers(Steps.DRAW, Steps.REWARD)
        .require(
            Requirement.explained(
                Refusals.WRONG_TARGET,
                (game, draw) -> !Tasks.isDue(game, Steps.DRAW) || Tasks.area(game) == draw.area(),
                (game, draw) -> WRONG_DECK.with(Tasks.area(game)),
                WRONG_DECK))
        .require(
            Requirement.of(
                Refusal.Code.DECK_EMPTY,
                (game, draw) -> Decks.of(draw.area()).size(game) > 0,
                Wording.of("cities-and-knights/deck-empty", "the deck of {area:word} is empty"),
                DrawProgress::area))
        .generates(Drawing::listDecks)
        .readsOutcome(phrase -> Outcome.named(phrase.read(CARD).toString()))
        .draws((game, draw) -> Decks.of(draw.area()).odds(game), Drawing::draw);
    Declare.action(rules, "discard-progress", DiscardProgress.class)
        .during(Phase.MAIN)
        .answers(Steps.HAND_LIMIT)
        .secret("card")
        .when(
            Requirement.of(
                Refusals.HAND_LIMIT,
                Drawing::isOverLimit,
                Wording.of(
                    "cities-and-knights/discard-too-early",
                    "only a fifth progress card may be discarded")))
        .require(
            Requirement.of(
                Refusal.Code.NO_SUCH_CARD,
                (game, discard) -> Decks.has(game, discard.player(), discard.card()),
                Wording.of(
                    "cities-and-knights/no-card-to-discard", "{player} holds no {card:word}"),
                DiscardProgress::player,
                DiscardProgress::card))
        .generates(Drawing::listDiscards)
        .does(Drawing::discard);
    rules.require(
        EndTurn.class,
        Requirement.of(
            Refusals.HAND_LIMIT,
            (game, end) -> !isOverLimit(game, end.player()),
            Wording.of(
                "cities-and-knights/too-many-progress-cards",
                "{player} must first play or discard down to 4 progress cards"),
            EndTurn::player));
  }

  /**
   * Makes a draw due, clockwise, from each player whose level in an area suffices for the red die.
   */
  static void offerTo(Table table, Area area, int redDie) {
    List<Task> draws = new ArrayList<>();
    for (Player player : table.playersFrom(table.currentPlayer())) {
      int level = table.count(area.level(), player);
      if (level > 0 && redDie <= level + 1 && !table.hasResigned(player)) {
        draws.add(Task.of(Steps.DRAW, player).withNumber(area.number()));
      }
    }
    table.schedule(draws);
  }

  private static void listDecks(Game game, Player player, Listing<DrawProgress> forms) {
    for (Area area : Tasks.isDue(game, Steps.DRAW) ? List.of(Tasks.area(game)) : Area.ALL) {
      if (Decks.of(area).size(game) > 0) {
        forms.add(DrawProgress.of(player, area));
      }
    }
  }

  private static void draw(Table table, DrawProgress draw, Outcome outcome) {
    score(table, draw.player(), Decks.of(draw.area()).draw(table, draw.player(), outcome));
    keepToLimit(table, draw.player());
  }

  /** Counts the point of a card that a player has just got, if it has one. */
  public static void score(Table table, Player player, ProgressCard card) {
    if (card.isVictoryCard()) {
      table.add(Counters.VICTORY_CARDS, player, 1);
    }
  }

  private static void listDiscards(Game game, Player player, Listing<DiscardProgress> forms) {
    Decks.hand(game, player).forEach(card -> forms.add(DiscardProgress.of(player, card)));
  }

  private static void discard(Table table, DiscardProgress discard) {
    Decks.of(discard.card().area()).discard(table, discard.player(), discard.card());
    keepToLimit(table, discard.player());
  }

  private static void keepToLimit(Table table, Player player) {
    if ((!player.equals(table.currentPlayer()) || table.hasResigned(player))
        && isOverLimit(table, player)) {
      table.schedule(Steps.HAND_LIMIT, player);
    }
  }

  private static boolean isOverLimit(PublicGame game, Player player) {
    return Decks.handSize(game, player) > HAND_LIMIT;
  }
}
