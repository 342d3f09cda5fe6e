package io.github.catanengine.hidden;

import static io.github.catanengine.cards.Resource.BRICK;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.hidden.Tables.BLUE;
import static io.github.catanengine.hidden.Tables.RED;
import static io.github.catanengine.hidden.Tables.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.CardCounter;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.PlayMonopoly;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.CardsMoved;
import io.github.catanengine.events.Event;
import io.github.catanengine.laws.RandomPlay;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class CardCounterTest {
  private static final GameState WOOL_AND_ORE =
      Tables.position(10)
          .cards(BLUE, Cards.of(WOOL, WOOL))
          .cards(WHITE, Cards.of(ORE, ORE))
          .developmentCards(RED, DevelopmentCard.MONOPOLY)
          .afterRoll(RED)
          .build();

  private static CardCounter after(CardCounter counter, Events step) {
    return counter.after(step.seenBy(RED), step.state().view(RED));
  }

  /** The reference keeps every whole game that red could be in, and lets the engine play each. */
  @Test
  void matchesBayesianEnumerationOverWholeGames() {
    int compared = 0;
    for (long seed = 0; seed < 3; seed++) {
      GameConfig config = Tables.config(10).option("setup", "beginner").seed(seed).build();
      History history = RandomPlay.game(config);
      CardCounter counter = CardCounter.of(history.start().view(RED));
      Map<GameState, Double> worlds = Map.of(history.start(), 1.0);
      for (Events step : history.steps().subList(0, Math.min(900, history.size()))) {
        worlds = update(worlds, step);
        counter = after(counter, step);
        if (worlds.size() > 2 && !step.ofType(CardStolen.class).isEmpty()) {
          Map<List<Cards>, Double> exact = new HashMap<>();
          worlds.forEach((world, weight) -> exact.merge(Tables.hands(world), weight, Double::sum));
          CardCounter now = counter;
          assertThat(now.isExact()).isTrue();
          Frequencies.assertMatch(exact, 4_000, random -> Tables.hands(now.sample(random)));
          compared++;
        }
      }
    }
    assertThat(compared).isGreaterThan(10);
  }

  private static Map<GameState, Double> update(Map<GameState, Double> worlds, Events step) {
    Action action = step.action();
    boolean theft = !step.ofType(CardStolen.class).isEmpty();
    Map<GameState, Double> next = new HashMap<>();
    worlds.forEach(
        (world, weight) -> {
          if (world.check(action).isPresent()) {
            return;
          }
          Map<Events, Double> ways = new HashMap<>();
          if (theft) {
            Odds odds = world.outcomes(action);
            for (Outcome outcome : odds.outcomes()) {
              ways.put(world.apply(action, outcome), odds.probability(outcome));
            }
          } else {
            ways.put(world.apply(action), 1.0);
          }
          ways.forEach(
              (way, chance) -> {
                if (way.seenBy(RED).equals(step.seenBy(RED))) {
                  next.merge(way.state(), weight * chance, Double::sum);
                }
              });
        });
    return next;
  }

  @Test
  void startsFromAnyViewAsAShuffle() {
    CardCounter counter = CardCounter.of(WOOL_AND_ORE.view(RED));
    assertThat(counter.atLeast(BLUE)).isEqualTo(Cards.none());
    assertThat(counter.atMost(BLUE)).isEqualTo(Cards.of(WOOL, WOOL, ORE, ORE));
    Frequencies.assertMatch(
        Map.of(0, 1., 1, 4., 2, 1.), 5_000, random -> counter.sample(random).count(BLUE, WOOL));
  }

  @Test
  void remembersAnOfferAfterItCloses() {
    Events offer = WOOL_AND_ORE.apply(Offer.of(BLUE, Cards.of(WOOL), Cards.of(BRICK)));
    Events decline = offer.state().apply(Decline.of(RED, BLUE));
    CardCounter counter = after(after(CardCounter.of(WOOL_AND_ORE.view(RED)), offer), decline);
    Frequencies.assertMatch(
        Map.of(1, 4., 2, 1.), 5_000, random -> counter.sample(random).count(BLUE, WOOL));
  }

  @Test
  void monopolyLeavesNone() {
    Events monopoly = WOOL_AND_ORE.apply(PlayMonopoly.of(RED, WOOL));
    CardCounter counter = after(CardCounter.of(WOOL_AND_ORE.view(RED)), monopoly);
    assertThat(counter.atMost(BLUE)).isEqualTo(Cards.none());
    assertThat(counter.atLeast(WHITE)).isEqualTo(Cards.of(ORE, ORE));
  }

  @Test
  void followsCardsThatAVariantMoves() {
    List<Event> moved = List.of(CardsMoved.of(Pile.hand(BLUE), Pile.hand(WHITE), Cards.of(WOOL)));
    CardCounter counter =
        CardCounter.of(WOOL_AND_ORE.view(RED)).after(moved, WOOL_AND_ORE.fold(moved).view(RED));
    assertThat(counter.atLeast(WHITE)).isEqualTo(Cards.of(WOOL, ORE));
  }

  @Test
  void refusesEventsThatDoNotLeadToTheView() {
    CardCounter counter = CardCounter.of(WOOL_AND_ORE.view(RED));
    Events step = WOOL_AND_ORE.apply(PlayMonopoly.of(RED, WOOL));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> counter.after(List.of(), step.state().view(RED)))
        .withMessageContaining("version");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> after(after(counter, step), step))
        .withMessageContaining("version");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> counter.after(step.seenBy(BLUE), step.state().view(BLUE)))
        .withMessageContaining("somebody else");
    List<Event> impossible = List.of(CardsMoved.of(Pile.hand(BLUE), Pile.BANK, Cards.of(BRICK)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> counter.after(impossible, WOOL_AND_ORE.view(RED)))
        .withMessageContaining("cannot have been");
  }

  @Test
  void fallsBackToBoundsThatHoldTheTruthAndEverySample() {
    GameConfig config =
        GameConfig.builder()
            .players("red", "blue", "white", "orange")
            .option("discard-limit", "99")
            .seed(3)
            .build();
    Position position = Position.of(config);
    config.players().forEach(player -> position.cards(player, Cards.ofCounts(4, 4, 4, 4, 4)));
    CardCounter crowded = CardCounter.of(position.build().onlookerView());
    assertThat(crowded.isExact()).isFalse();

    GameState game = position.build();
    Random random = new Random(3);
    for (int round = 0; round < 75; round++) {
      Player thief = game.players().get(random.nextInt(4));
      Player victim = game.playersFrom(thief).get(1 + random.nextInt(3));
      Odds odds = game.hand(victim).odds();
      Resource card =
          Resource.named(odds.outcomeAt(random.nextInt(odds.totalWeight())).name().orElseThrow());
      List<Event> seen = new ArrayList<>();
      if (round % 4 == 0) {
        seen.add(CardStolen.hidden(thief, victim));
        game = game.fold(List.of(CardStolen.of(thief, victim, card)));
      } else {
        seen.add(CardsMoved.of(Pile.hand(victim), Pile.hand(thief), Cards.of(card)));
        game = game.fold(seen);
      }
      crowded = crowded.after(seen, game.onlookerView());
      HiddenInformationTest.assertFits(crowded, game);
      GameState sample = crowded.sample(new SplittableRandom(round));
      HiddenInformationTest.assertFits(crowded, sample);
      assertThat(sample.onlookerView()).isEqualTo(game.onlookerView());
    }
    assertThat(game.players().stream().map(crowded::atLeast)).anyMatch(cards -> !cards.isEmpty());
  }
}
