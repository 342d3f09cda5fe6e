package io.github.catanengine.checker;

import static io.github.catanengine.checker.Breaches.breaks;
import static io.github.catanengine.checker.HouseRule.briefly;
import static io.github.catanengine.checker.HouseRule.byDefault;
import static io.github.catanengine.checker.HouseRule.pickingIn;
import static io.github.catanengine.checker.HouseRule.pickingZero;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.checker.HouseRule.Noted;
import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.DevelopmentCardDrawn;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Variant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Steps that tell an outcome or a hand, found with the default settings. */
class GiveawaysTest {
  private static final String TOLD = "a secret that the view keeps";
  private static final String AWAITED = "a hidden hand decides who is awaited";
  private static final Phase TOLL = Phase.named("toll");
  private static final StateKey<Integer> NUMBER = StateKey.of("number", Form.NUMBER);

  private record Peeked(int number) implements Event {
    static final Codec<Peeked> CODEC =
        Codec.of(
            "peeked", Peeked.class, Peeked::new, Field.of("number", Form.NUMBER, Peeked::number));
  }

  private static void noteStolenCards(Rules rules) {
    rules.on(
        CardStolen.class,
        (table, theft) -> table.emit(new Noted(Resource.BASE.indexOf(theft.card().orElseThrow()))));
  }

  @Test
  void aPublicEventThatTellsTheStolenCard() {
    breaks(
        Law.VIEWS,
        TOLD,
        byDefault(
            rules -> {
              rules.publicEvent(Noted.CODEC);
              noteStolenCards(rules);
            }));
  }

  @Test
  void theStolenCardMayBeKeptSecretOrShownInViewsToo() {
    Variant discreet =
        HouseRule.of(
            rules -> {
              rules.secretEvent(Noted.CODEC, (noted, viewer) -> new Noted(0));
              noteStolenCards(rules);
            });
    Variant open =
        HouseRule.of(
            rules -> {
              rules.publicState(NUMBER, 0);
              rules.publicEvent(Noted.CODEC).changes(NUMBER, (old, noted) -> noted.number());
              noteStolenCards(rules);
            });

    assertThat(briefly(discreet).run().failures()).isEmpty();
    assertThat(briefly(open).run().failures()).isEmpty();
  }

  @Test
  void aPublicEventThatComesOnlyWithOneBoughtCard() {
    breaks(
        Law.VIEWS,
        TOLD,
        byDefault(
            rules -> {
              rules.publicEvent(Noted.CODEC);
              rules.on(
                  DevelopmentCardDrawn.class,
                  (table, draw) -> {
                    if (draw.card().equals(Optional.of(DevelopmentCard.MONOPOLY))) {
                      table.emit(new Noted(1));
                    }
                  });
            }));
  }

  /** Picking draws a number from 0 to 3, peeks at whether it is odd, and notes something of it. */
  private static void peek(Rules rules, IntUnaryOperator noted) {
    List<Outcome> lots = Stream.of("a", "b", "c", "d").map(Outcome::named).toList();
    Odds.Builder builder = Odds.builder();
    lots.forEach(lot -> builder.add(lot, 1));
    Odds odds = builder.build();
    rules.secretEvent(Peeked.CODEC, (peeked, viewer) -> new Peeked(-1));
    rules.publicEvent(Noted.CODEC);
    pickingZero(rules)
        .draws(
            (game, pick) -> odds,
            (table, pick, lot) -> {
              table.emit(new Peeked(lots.indexOf(lot) % 2));
              table.emit(new Noted(noted.applyAsInt(lots.indexOf(lot))));
            });
  }

  @Test
  void aPublicEventThatTellsTheVariantsOwnSecret() {
    breaks(Law.VIEWS, TOLD, byDefault(rules -> peek(rules, lot -> lot % 2)));
  }

  @Test
  void anOutcomeMayHaveAPublicPartBesideItsSecret() {
    assertThat(
            briefly(HouseRule.of(rules -> peek(rules, lot -> lot / 2))).games(1).run().failures())
        .isEmpty();
  }

  /** On a 12, the game waits for the next player if they are due. */
  private static void toll(Rules rules, BiPredicate<Game, Player> due) {
    pickingIn(TOLL, rules).does((table, pick) -> table.resume(TOLL));
    rules.on(
        DiceRolled.class,
        (table, roll) -> {
          Player next = table.playersFrom(roll.player()).get(1);
          if (roll.dice().total() == 12 && due.test(table, next)) {
            table.interrupt(TOLL, List.of(next));
          }
        });
  }

  @Test
  void awaitingOnlyThoseWhoHoldACard() {
    breaks(
        Law.VIEWS,
        AWAITED,
        byDefault(rules -> toll(rules, (game, player) -> game.count(player, Resource.ORE) > 0)));
  }

  @Test
  void awaitingOnlyThoseWhoHoldAKnight() {
    breaks(
        Law.VIEWS,
        AWAITED,
        byDefault(
            rules ->
                toll(
                    rules,
                    (game, player) ->
                        game.developmentCards(player).contains(DevelopmentCard.KNIGHT))));
  }

  @Test
  void awaitingThoseWhoHoldAnythingIsFair() {
    Variant fair = HouseRule.of(rules -> toll(rules, (game, player) -> game.handSize(player) > 0));

    assertThat(briefly(fair).verify().unusedActions()).isEmpty();
  }
}
