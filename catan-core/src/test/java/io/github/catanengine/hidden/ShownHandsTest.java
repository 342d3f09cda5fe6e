package io.github.catanengine.hidden;

import static io.github.catanengine.cards.DevelopmentCard.KNIGHT;
import static io.github.catanengine.cards.DevelopmentCard.VICTORY_POINT;
import static io.github.catanengine.cards.Resource.BRICK;
import static io.github.catanengine.cards.Resource.GRAIN;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.ORANGE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.CardCounter;
import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Position;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.HouseRule.Act;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantRegistry;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Hands that variants show, pass cards between, or make statements about. */
class ShownHandsTest {
  private static final Counter PEEK = Counter.shared("peek");

  private static GameState game(Consumer<Rules> define) {
    return Position.of(Scene.config(HouseRule.of(define)).build())
        .cards(BLUE, Cards.of(WOOL, WOOL, ORE))
        .cards(WHITE, Cards.of(GRAIN))
        .cards(ORANGE, Cards.of(BRICK))
        .developmentCards(BLUE, KNIGHT)
        .afterRoll(RED)
        .build();
  }

  /** Red sees blue's hand from {@code act 0} to {@code act 1}. {@code act 2} has the effect. */
  private static GameState peeking(Consumer<Table> effect) {
    return game(
        rules -> {
          rules.counter(PEEK);
          rules.showHands(
              (game, viewer, owner) ->
                  game.count(PEEK) > 0 && viewer.equals(RED) && owner.equals(BLUE));
          HouseRule.act(rules, List.of(t -> t.add(PEEK, 1), t -> t.add(PEEK, -1), effect));
        });
  }

  private static Events act(GameState game, int number) {
    return game.apply(new Act(RED, number));
  }

  private static Stream<GameState> samples(PlayerView view) {
    return LongStream.range(0, 200).mapToObj(seed -> view.sample(new SplittableRandom(seed)));
  }

  /** Returns red's count after a look at blue's hand, and then the effect. */
  private static CardCounter countAfter(Consumer<Table> effect) {
    GameState game = peeking(effect);
    CardCounter counter = CardCounter.of(game.view(RED));
    for (int number = 0; number < 3; number++) {
      Events step = act(game, number);
      game = step.state();
      counter = counter.after(step.seenBy(RED), game.view(RED));
    }
    return counter;
  }

  @Test
  void aViewHasTheHandsThatItsViewerSeesAndSamplesKeepThem() {
    GameState game = act(peeking(table -> {}), 0).state();
    PlayerView view = game.view(RED);

    assertThat(view.handOf(BLUE)).contains(Cards.of(WOOL, WOOL, ORE));
    assertThat(view.developmentCardsOf(BLUE)).contains(List.of(KNIGHT));
    assertThat(view.handOf(RED)).contains(Cards.none());
    assertThat(view.handOf(WHITE)).isEmpty();
    assertThat(view.developmentCardsOf(WHITE)).isEmpty();
    assertThat(game.view(WHITE).handOf(BLUE)).isEmpty();
    assertThat(game.onlookerView().handOf(BLUE)).isEmpty();
    assertThat(samples(view)).allMatch(sample -> sample.view(RED).equals(view));
    assertThat(samples(view).map(sample -> sample.hand(WHITE)).distinct()).hasSize(2);
  }

  @Test
  void whoeverWatchesAHandSeesWhatEntersAndLeavesIt() {
    GameState hidden =
        peeking(
            table -> {
              table.steal(WHITE, BLUE, ORE);
              table.pass(BLUE, ORANGE, Cards.of(WOOL));
              table.pass(BLUE, WHITE, KNIGHT);
              table.draw(BLUE, VICTORY_POINT);
            });
    Events watched = act(act(hidden, 0).state(), 2);
    Events unwatched = act(hidden, 2);

    assertThat(watched.seenBy(RED)).isEqualTo(watched.list());
    assertThat(unwatched.seenBy(RED))
        .isEqualTo(unwatched.seenByOnlooker())
        .map(Object::toString)
        .contains("blue gives orange 1 card", "blue gives white a development card");
  }

  @Test
  void aLookCannotBeTakenBack() {
    History looking = History.of(peeking(table -> table.showLack(WHITE, List.of(ORE))));
    looking = looking.apply(new Act(RED, 0));

    assertThat(looking.undoRevealsSecrets()).isTrue();
    assertThat(looking.apply(new Act(RED, 1)).undoRevealsSecrets()).isFalse();
    assertThat(looking.apply(new Act(RED, 2)).undoRevealsSecrets()).isTrue();
  }

  @Test
  void aCounterRemembersAHandAndLearnsFromALack() {
    CardCounter counter = countAfter(table -> table.showLack(WHITE, List.of(BRICK, ORE)));

    assertThat(counter.view().handOf(BLUE)).isEmpty();
    assertThat(counter.atLeast(BLUE)).isEqualTo(Cards.of(WOOL, WOOL, ORE));
    assertThat(counter.atLeast(WHITE)).isEqualTo(Cards.of(GRAIN));
    assertThat(counter.isExact()).isTrue();
  }

  @Test
  void aChoiceIsNoBlindDraw() {
    CardCounter counter = countAfter(table -> table.pass(BLUE, WHITE, Cards.of(WOOL)));

    assertThat(counter.isExact()).isFalse();
    Frequencies.assertMatch(
        Map.of(Cards.of(WOOL, ORE), 1.0, Cards.of(WOOL, WOOL), 1.0),
        2000,
        random -> counter.sample(random).hand(BLUE));
  }

  @Test
  void aChoiceThatLeftNoChoiceKeepsTheCountExact() {
    CardCounter ofKinds =
        countAfter(table -> table.pass(BLUE, WHITE, Cards.of(ORE), List.of(ORE, GRAIN)));
    CardCounter ofAll = countAfter(table -> table.pass(BLUE, WHITE, Cards.of(WOOL, WOOL, ORE)));

    assertThat(ofKinds.atLeast(BLUE)).isEqualTo(Cards.of(WOOL, WOOL));
    assertThat(ofKinds.isExact()).isTrue();
    assertThat(ofAll.atLeast(WHITE)).isEqualTo(Cards.of(WOOL, WOOL, ORE));
    assertThat(ofAll.isExact()).isTrue();
  }

  /** Big hands and many choices take the counter past its exact ways, to bounds. */
  @Property(tries = 8)
  void theTrueHandsStayPossibleThroughAnyChoices(@ForAll long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    Variant rule =
        HouseRule.of(
            rules ->
                rules.action(Act.CODEC).during(Phase.MAIN).does(ShownHandsTest::passSomething));
    GameState game =
        Position.of(Scene.config(rule).build())
            .cards(BLUE, Cards.ofCounts(3, 1, 4, 1, 5))
            .cards(WHITE, Cards.ofCounts(2, 6, 0, 3, 1))
            .cards(ORANGE, Cards.ofCounts(0, 2, 2, 4, 0))
            .afterRoll(RED)
            .build();
    CardCounter counter = CardCounter.of(game.view(RED));
    for (int steps = 0; steps < 25; steps++) {
      Events step = act(game, random.nextInt());
      game = step.state();
      counter = counter.after(step.seenBy(RED), game.view(RED));
      for (Player player : game.players()) {
        assertThat(game.hand(player).contains(counter.atLeast(player))).isTrue();
        assertThat(counter.atMost(player).contains(game.hand(player))).isTrue();
      }
      assertThat(counter.sample(random).view(RED)).isEqualTo(game.view(RED));
    }
  }

  private static void passSomething(Table table, Act act) {
    RandomGenerator random = new SplittableRandom(act.number());
    List<Player> order = table.playersFrom(table.players().get(random.nextInt(4)));
    List<Resource> among = Resource.BASE.subList(random.nextInt(4), 5);
    Cards cards =
        among.stream()
            .flatMap(kind -> Collections.nCopies(table.count(order.get(0), kind), kind).stream())
            .limit(2)
            .map(Cards::of)
            .reduce(Cards.none(), Cards::plus);
    if (cards.isEmpty()) {
      table.showLack(order.get(0), among);
    } else {
      table.pass(order.get(0), order.get(1 + random.nextInt(3)), cards, among);
    }
  }

  @Test
  void anInvariantThatFewDealsKeepDoesNotMakeAViewUnreadable() {
    Cards rare = Cards.ofCounts(15, 0, 0, 0, 0);
    Variant rule = HouseRule.of(r -> r.invariant("blue hoards", g -> g.hand(BLUE).equals(rare)));
    PlayerView view =
        Position.of(Scene.config(rule).build())
            .cards(BLUE, rare)
            .cards(WHITE, Cards.ofCounts(0, 0, 0, 0, 15))
            .cards(ORANGE, Cards.ofCounts(0, 15, 0, 0, 0))
            .build()
            .view(RED);
    GameJson json =
        GameJson.standard().withVariants(VariantRegistry.empty().with(rule.settings().factory()));

    assertThat(json.readView(json.write(view))).isEqualTo(view);
  }

  @Test
  void samplesKeepInvariants() {
    GameState game =
        game(rules -> rules.invariant("white has grain", g -> g.count(WHITE, GRAIN) > 0));

    assertThat(samples(game.view(RED)))
        .allMatch(sample -> sample.count(WHITE, GRAIN) > 0)
        .allMatch(sample -> sample.view(RED).equals(game.view(RED)));
  }

  @Test
  void nobodyHasWonInASampleOfAGameThatGoesOn() {
    GameState game =
        game(rules -> rules.winners((g, usual) -> g.points(BLUE) > 0 ? Set.of(BLUE) : usual));

    assertThat(samples(game.view(RED))).allMatch(sample -> sample.points(BLUE) == 0);
  }

  @Test
  void anActionWithASecretFieldIsSeenByItsPlayerAlone() {
    GameState game =
        game(
            rules ->
                rules.action(Act.CODEC).during(Phase.MAIN).secret("number").does((t, a) -> {}));
    Events open = act(peeking(table -> {}), 2);

    assertThat(act(game, 7).actionSeenBy(RED)).contains(new Act(RED, 7));
    assertThat(act(game, 7).actionSeenBy(BLUE)).isEmpty();
    assertThat(act(game, 7).actionSeenByOnlooker()).isEmpty();
    assertThat(open.actionSeenBy(BLUE)).contains(new Act(RED, 2));
    assertThat(open.actionSeenByOnlooker()).contains(new Act(RED, 2));
  }
}
