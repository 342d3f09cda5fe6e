package io.github.catanengine.spi;

import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.json.GameJsonException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class BagAndDeckTest {
  private enum Card {
    SPY,
    MASTER_MERCHANT,
    PRINTER
  }

  private static final Bag<Terrain> FOG = Bag.of("fog", Form.TERRAIN);
  private static final Bag<Integer> TOKENS = Bag.of("tokens", Form.NUMBER);
  private static final Deck<Card> POLITICS =
      Deck.of("politics", List.of(Card.SPY, Card.SPY, Card.MASTER_MERCHANT, Card.PRINTER))
          .withFaceUp(List.of(Card.PRINTER));
  private static final Deck<String> OMENS = Deck.of("omen", List.of("flood", "comet"));

  /** Returns the events of one action with an effect, in a game of two variants. */
  private static Events doing(Consumer<Table> effect) {
    Variant one =
        HouseRule.of(
            rules -> {
              FOG.declare(rules, List.of(Terrain.FOREST, Terrain.DESERT, Terrain.FOREST));
              POLITICS.declare(rules);
              HouseRule.act(rules, List.of(effect));
            });
    Variant other =
        HouseRule.named(
            "other",
            rules -> {
              TOKENS.declare(rules, List.of(5, 11));
              OMENS.declare(rules);
            });
    GameState start = Position.of(Scene.config(one, other).build()).afterRoll(RED).build();
    return Scene.of(start).play("red act 0").last();
  }

  private static GameJson jsonOf(GameState game) {
    VariantRegistry registry = VariantRegistry.empty();
    for (Variant variant : game.variants()) {
      registry = registry.with(variant.settings().factory());
    }
    return GameJson.standard().withVariants(registry);
  }

  private static void assertRefused(Consumer<Table> effect, String message) {
    assertThatThrownBy(() -> doing(effect)).hasStackTraceContaining(message);
  }

  @Test
  void eachBagKeepsItsOwnItemsAndOdds() {
    GameState game =
        doing(
                table -> {
                  assertThat(TOKENS.draw(table, Outcome.dice(11))).isEqualTo(11);
                  FOG.take(table, Terrain.FOREST);
                  FOG.take(table, Terrain.FOREST);
                  FOG.putBack(table, Terrain.FOREST);
                })
            .state();

    assertThat(TOKENS.contents(game.onlookerView())).containsExactly(5);
    assertThat(FOG.odds(game))
        .isEqualTo(
            Odds.builder().add(Outcome.named("forest"), 1).add(Outcome.named("desert"), 1).build());
  }

  @Test
  void aRefillBringsEverythingBack() {
    Events events =
        doing(
            table -> {
              TOKENS.take(table, 5);
              TOKENS.refill(table);
            });

    assertThat(TOKENS.contents(events.state())).containsExactly(5, 11);
    assertThat(events.ofType(BagChanged.class))
        .map(Object::toString)
        .containsExactly("5 is drawn from the tokens", "everything goes back to the tokens");
  }

  @Test
  void nothingComesFromWhereItIsNot() {
    assertRefused(table -> TOKENS.take(table, 8), "the bag 'tokens' holds no 8");
    assertRefused(table -> TOKENS.putBack(table, 5), "no 5 is out of the bag 'tokens'");
    assertRefused(table -> POLITICS.play(table, RED, Card.SPY), "red has no spy");
    assertRefused(table -> POLITICS.putUnder(table, Card.PRINTER), "can only be laid face up");
    assertRefused(table -> OMENS.draw(table, RED, Outcome.named("spy")), "the deck has no spy");
  }

  @Test
  void theQueueIsDrawnFromItsFrontOnceTheStockIsUsedUp() {
    GameState game =
        doing(
                table -> {
                  OMENS.deal(table, RED, "comet");
                  OMENS.discard(table, RED, "comet");
                  assertThat(OMENS.odds(table).outcomes()).containsExactly(Outcome.named("flood"));
                  OMENS.putUnder(table, "flood");
                })
            .state();

    assertThat(OMENS.size(game)).isEqualTo(2);
    assertThat(OMENS.queue(game)).containsExactly(Optional.of("comet"), Optional.of("flood"));
    assertThat(OMENS.odds(game).outcomes()).containsExactly(Outcome.named("comet"));
  }

  @Test
  void aCardLeavesAHandToLieFaceUpOrForTheStock() {
    GameState game =
        doing(
                table -> {
                  OMENS.deal(table, RED, "comet");
                  OMENS.deal(table, RED, "flood");
                  OMENS.layOut(table, RED, "comet");
                  OMENS.shuffleIn(table, RED, "flood");
                })
            .state();

    assertThat(OMENS.hand(game, RED)).isEmpty();
    assertThat(OMENS.faceUp(game.onlookerView(), RED)).containsExactly("comet");
    assertThat(OMENS.queue(game)).isEmpty();
    assertThat(OMENS.odds(game).outcomes()).containsExactly(Outcome.named("flood"));
  }

  @Test
  void nobodySeesACardThatIsHiddenUnderTheDeck() {
    Events comet = doing(table -> OMENS.hideUnder(table, "comet"));
    Events flood = doing(table -> OMENS.hideUnder(table, "flood"));

    assertThat(OMENS.queue(comet.state())).containsExactly(Optional.of("comet"));
    assertThat(OMENS.queue(comet.state().view(RED))).containsExactly(Optional.empty());
    assertThat(comet.seenBy(RED)).isEqualTo(flood.seenBy(RED));
  }

  private static void spy(Table table) {
    POLITICS.deal(table, BLUE, Card.SPY);
    POLITICS.deal(table, BLUE, Card.PRINTER);
    POLITICS.show(table, BLUE, RED);
    POLITICS.pass(table, BLUE, RED, Card.SPY);
  }

  @Test
  void eventsTellEachViewerWhatTheySaw() {
    Events events = doing(BagAndDeckTest::spy);

    assertThat(events.seenBy(RED))
        .map(Object::toString)
        .containsSequence(
            "blue draws one politics card",
            "blue draws the politics card printer and lays it face up",
            "red sees blue's politics cards: spy",
            "red gets the politics card spy from blue");
    assertThat(events.seenBy(WHITE))
        .map(Object::toString)
        .containsSequence("red sees blue's politics cards", "red gets one politics card from blue");
  }

  @Test
  void holdingsGiveTheCardsThatTheViewerKnows() {
    GameState game = doing(BagAndDeckTest::spy).state();

    assertThat(game.view(BLUE).holdings(RED))
        .containsExactly(entry("politics-cards", 1), entry("spy", 1), entry("omen-cards", 0));
    assertThat(game.view(WHITE).holdings(RED))
        .containsExactly(entry("politics-cards", 1), entry("omen-cards", 0));
    assertThat(game.view(WHITE).holdings(BLUE)).containsEntry("printer", 1);
  }

  @Test
  void gamesThatDifferInAnUnseenCardGiveTheSameView() {
    Variant rule =
        HouseRule.of(
            rules -> {
              OMENS.declare(rules);
              BiConsumer<Table, String> deal = (table, card) -> OMENS.deal(table, BLUE, card);
              HouseRule.act(
                  rules, List.of(t -> deal.accept(t, "flood"), t -> deal.accept(t, "comet")));
            });
    GameState start = Position.of(Scene.config(rule).build()).afterRoll(RED).build();
    GameState one = start.apply(new HouseRule.Act(RED, 0)).state();
    GameState other = start.apply(new HouseRule.Act(RED, 1)).state();

    assertThat(one.view(RED)).isEqualTo(other.view(RED));
    assertThat(jsonOf(one).write(one.view(RED))).isEqualTo(jsonOf(one).write(other.view(RED)));
    assertThat(one.view(BLUE)).isNotEqualTo(other.view(BLUE));
  }

  @Test
  void snapshotsViewsAndEventsAreReadBackEqual() {
    Events events = doing(BagAndDeckTest::spy);
    GameState game = events.state();
    GameJson json = jsonOf(game);

    assertThat(json.readState(json.write(game))).isEqualTo(game);
    assertThat(json.readView(json.write(game.view(WHITE)))).isEqualTo(game.view(WHITE));
    assertThat(json.readEvents(game.config(), json.write(game.config(), events.seenBy(WHITE))))
        .isEqualTo(events.seenBy(WHITE));
  }

  @Test
  void aSavedBagOrDeckThatCannotBeIsRefused() {
    GameState game = doing(BagAndDeckTest::spy).state();
    GameJson json = jsonOf(game);
    String text = json.write(game);

    assertThatThrownBy(() -> json.readState(text.replace("[5,11]", "[5,5]")))
        .isInstanceOf(GameJsonException.class)
        .hasMessageContaining("the bag 'tokens' holds nothing that it did not hold at first");
    assertThatThrownBy(
            () ->
                json.readState(text.replace("1,\"cards\":[\"spy\"]", "1,\"cards\":[\"printer\"]")))
        .isInstanceOf(GameJsonException.class)
        .hasMessageContaining("the cards cannot lie as an onlooker remembers them");
    assertThatThrownBy(
            () -> json.readState(text.replace("1,\"cards\":[\"spy\"]", "1,\"cards\":[]")))
        .isInstanceOf(GameJsonException.class)
        .hasMessageContaining("every card of the deck 'politics' is somewhere");
  }
}
