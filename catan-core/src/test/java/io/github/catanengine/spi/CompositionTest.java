package io.github.catanengine.spi;

import static io.github.catanengine.actions.Refusal.Code.NOT_CONNECTED;
import static io.github.catanengine.actions.Refusal.Code.OCCUPIED;
import static io.github.catanengine.board.Piece.ROAD;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.model.Award.LONGEST_ROAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Island;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** How variants are named, combined, and refused when they conflict or are ill declared. */
class CompositionTest {
  private static final StateKey<Integer> TOTAL = StateKey.of("total", Form.NUMBER);
  private static final Setting<Integer> BONUS = Setting.number("bonus", 1, 0, 9, "Points.");
  private static final Setting<Hex> HOME = Setting.hex("home", "Where.");
  private static final VariantFactory HOMELY =
      new VariantFactory("homely", "A test.", Homely::new, BONUS, HOME) {};

  private static final class Homely extends Variant {
    Homely(Settings settings) {
      super(settings);
    }

    @Override
    public Variant resolve(Board board, RandomGenerator random) {
      return settings().find(HOME).isPresent()
          ? this
          : new Homely(
              settings().with(HOME, board.hexes().get(random.nextInt(board.hexes().size()))));
    }
  }

  private static Variant appending(String name, int order, int digit) {
    return HouseRule.named(
        name,
        order,
        box -> {},
        rules -> rules.winningScore((game, player, usual) -> 10 * usual + digit));
  }

  @Test
  void variantsComposeByOrderAndThenByNameHoweverListed() {
    GameState game =
        GameState.start(
            Scene.config(appending("a", 1, 3), appending("c", 0, 2), appending("b", 0, 1)).build());
    assertThat(game.winningScore(RED)).isEqualTo(10123);
    assertThat(game.variants()).map(Variant::name).containsExactly("b", "c", "a");
  }

  @Test
  void whatTheSeedPicksIsWrittenOutAndEqualityIsByNameAndSettings() {
    VariantRegistry registry = VariantRegistry.of(List.of(HOMELY));
    Variant open = registry.parse("HOMELY Bonus = 3");
    assertThat(open)
        .isEqualTo(HOMELY.create(Map.of("bonus", "3")))
        .isNotEqualTo(registry.parse("homely"));
    GameConfig resolved = GameState.start(Scene.config(open).build()).config();
    assertThat(resolved.variants().get(0).toString()).matches("homely bonus=3 home=[a-e][1-5]");
    assertThat(GameState.start(resolved.withSeed(77)).variants()).isEqualTo(resolved.variants());
    assertThatIllegalArgumentException()
        .isThrownBy(Scene.config(open).withoutSeed()::build)
        .withMessageContaining("left to the seed");
  }

  @ParameterizedTest
  @CsvSource({
    "homly, did you mean 'homely'?",
    "homely malus=1, 'valid: bonus, home'",
    "homely bonus=10, from 0 to 9",
    "homely bonus, KEY=VALUE",
    "homely bonus=1 bonus=2, set twice"
  })
  void aWrongNameOrSettingSaysWhatIsValid(String text, String hint) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> VariantRegistry.of(List.of(HOMELY)).parse(text))
        .withMessageContaining(hint);
  }

  private static Arguments twice(String complaint, Consumer<Rules> define) {
    return Arguments.of(
        complaint, List.of(HouseRule.named("one", define), HouseRule.named("two", define)));
  }

  private static Arguments defining(String complaint, Consumer<Rules> define) {
    return Arguments.of(complaint, List.of(HouseRule.of(define)));
  }

  private static Arguments equipping(String complaint, Consumer<Equipment> equip) {
    return Arguments.of(
        complaint,
        List.of(
            HouseRule.named("one", 0, equip, rules -> {}),
            HouseRule.named("two", 0, equip, rules -> {})));
  }

  private static ActionRule<HouseRule.Act> act(Rules rules) {
    return rules.action(HouseRule.Act.CODEC);
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        Arguments.of("given twice", List.of(HOMELY.create(), HOMELY.create(Map.of("bonus", "2")))),
        twice("two adds the verb act, which one has too", rules -> HouseRule.act(rules, List.of())),
        twice("the pile pot", rules -> rules.pile(Pile.named("pot"))),
        twice("the award fame", rules -> rules.award(Award.of("fame", 1, 1), Game::handSize)),
        twice(
            "Noted, which one has too",
            rules -> rules.publicEvent(HouseRule.Noted.CODEC.named("noted"))),
        Arguments.of(
            "two cannot change the state of one",
            List.of(
                HouseRule.named("one", rules -> rules.publicState(TOTAL, 0)),
                HouseRule.named(
                    "two",
                    rules ->
                        rules
                            .publicEvent(HouseRule.Noted.CODEC)
                            .changes(TOTAL, (total, noted) -> 1)))),
        defining(
            "as public or as secret",
            rules -> rules.publicEvent(HouseRule.Noted.CODEC).changes(TOTAL, (total, noted) -> 1)),
        defining("the base game has too", rules -> rules.award(LONGEST_ROAD, Game::handSize)),
        defining("the base game has too", rules -> rules.pile(Pile.BANK)),
        defining(
            "the base game has too",
            rules -> rules.action(Codec.of("spin", Roll.class, Roll::of, Field.player()))),
        defining("no effect", rules -> act(rules).during(Phase.MAIN)),
        defining("no phase", rules -> act(rules).does((table, it) -> {})),
        defining("nothing is legal after a win", rules -> act(rules).during(Phase.GAME_OVER)),
        defining(
            "each player's own",
            rules ->
                act(rules)
                    .during(Phase.MAIN)
                    .listed(player -> List.of(new HouseRule.Act(RED, 0)))
                    .does((table, it) -> {})),
        defining(
            "cannot waive occupied",
            rules -> rules.waive(OCCUPIED, ROAD, List.of(), (game, piece) -> true)),
        defining(
            "no road stands on a1",
            rules ->
                rules.waive(NOT_CONNECTED, ROAD, List.of(Hex.parse("a1")), (game, piece) -> true)),
        defining(
            "k9 is not on the board",
            rules ->
                rules.production(List.of(Hex.parse("k9")), (game, building, hex, usual) -> usual)),
        defining(
            "no such piece: ship",
            rules -> rules.cost(Piece.route("ship"), (game, player, usual) -> usual)),
        equipping("one and two each bring an island", box -> box.island(Island.standard())),
        equipping("one cannot be combined with two", box -> box.conflictsWith("two")),
        equipping("one is for 5 to 6 players, not 4", box -> box.seats(5, 6)),
        equipping("2 to 15", box -> box.seats(2, 16)),
        equipping("of ore, not -1", box -> box.addResources(-10, ORE)),
        equipping("of ore, not 4019", box -> box.addResources(2000, ORE)),
        equipping(
            "no such resource: gold",
            box -> box.addTerrain(Terrain.producing("mine", Resource.named("gold")))),
        equipping(
            "two different kinds of piece are named road",
            box -> box.addPieces(1, Piece.blocker("road"))),
        equipping("'red' cannot name a player", box -> box.addResources(1, Resource.named("red"))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("mistakes")
  void aConflictOrMistakeIsAnErrorWhenTheGameIsConfigured(
      String complaint, List<Variant> variants) {
    assertThatIllegalArgumentException()
        .isThrownBy(Scene.config(variants.toArray(Variant[]::new))::build)
        .withMessageContaining(complaint);
  }

  @Test
  void rulesThatAreKeptAreOfNoUse() {
    AtomicReference<Rules> kept = new AtomicReference<>();
    GameState game = GameState.start(Scene.config(HouseRule.of(kept::set)).build());
    assertThat(kept.get().players()).isEqualTo(game.players());
    assertThatIllegalStateException().isThrownBy(() -> kept.get().points(Game::handSize));
    assertThatIllegalStateException().isThrownBy(() -> kept.get().pile(Pile.named("pot")));
  }
}
