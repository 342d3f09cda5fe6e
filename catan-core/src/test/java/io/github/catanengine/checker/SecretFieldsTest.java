package io.github.catanengine.checker;

import static io.github.catanengine.checker.Breaches.breaks;
import static io.github.catanengine.checker.HouseRule.briefly;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Layer;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Table;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The checker on the secrets that the engine keeps for a variant. */
class SecretFieldsTest {
  record Gift(Player player, Resource card) implements Action {}

  record Given(Resource card) implements Event {}

  record Liked(boolean much) implements Event {}

  private static final StateKey<Resource> LAST = StateKey.of("last", Resource.class);

  /** Once a turn a player may give the next one a card, of which others are not to know. */
  private static void giving(Rules rules, BiConsumer<Table, Gift> besides) {
    Counter gifts = Counter.named("gifts").withStart(1).forATurn();
    rules.counter(gifts);
    rules
        .action(Gift.class)
        .during(Phase.MAIN)
        .secret("card")
        .costs(gifts, (game, player) -> 1)
        .require(
            Requirement.of(
                Refusal.Code.NO_SUCH_CARD,
                (game, gift) -> game.count(gift.player(), gift.card()) > 0,
                "you hold no such card"))
        .does(
            (table, gift) -> {
              Player next = table.playersFrom(gift.player()).get(1);
              table.pass(gift.player(), next, Cards.of(gift.card()));
              besides.accept(table, gift);
            });
  }

  private static void passes(Consumer<Rules> define) {
    briefly(HouseRule.of(define)).players(3).costlyShare(0.05).verify();
  }

  @Test
  void aFieldThatIsKeptPassesAlsoWherePartnersSeeHands() {
    passes(
        rules -> {
          giving(rules, (table, gift) -> {});
          rules.showHands((game, viewer, owner) -> viewer.seat() + owner.seat() == 2);
        });
  }

  @Test
  void anEventThatNamesTheFieldEvenIfViewsShowIt() {
    breaks(
        Law.VIEWS,
        "gives away the secret field 'card'",
        rules -> {
          rules.publicState(LAST, Resource.ORE);
          rules.event(Given.class).changes(LAST, (last, given) -> given.card());
          giving(rules, (table, gift) -> table.emit(new Given(gift.card())));
        });
  }

  @Test
  void anEventThatDependsOnTheField() {
    breaks(
        Law.VIEWS,
        "a secret that the view keeps",
        rules -> {
          rules.event(Liked.class);
          giving(rules, (table, gift) -> table.emit(new Liked(gift.card().equals(Resource.ORE))));
        });
  }

  @Test
  void anInvariantOfTheRulesThatPlayBreaks() {
    breaks(
        Law.INVARIANT,
        "it is not so that nobody rolls",
        rules -> rules.invariant("nobody rolls", game -> game.lastRoll().isEmpty()));
  }

  @Test
  void tokensThatLieFaceDownDuringTheDraftPass() {
    passes(
        rules -> {
          rules
              .step("hide")
              .before(Step.OPENING_ROLL)
              .does(
                  (table, player) ->
                      table.turnDown(
                          Layer.TOKEN,
                          table.board().hexes().stream()
                              .filter(hex -> table.board().token(hex).isPresent())
                              .toList()));
          rules
              .step("show")
              .before(Step.TURN)
              .does(
                  (table, player) ->
                      table.turnUp(Layer.TOKEN, table.survey().faceDown(Layer.TOKEN)));
        });
  }
}
