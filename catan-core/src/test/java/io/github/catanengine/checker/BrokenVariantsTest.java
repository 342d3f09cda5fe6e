package io.github.catanengine.checker;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.catanengine.checker.Breaches.breaks;
import static io.github.catanengine.checker.HouseRule.allowed;
import static io.github.catanengine.checker.HouseRule.briefly;
import static io.github.catanengine.checker.HouseRule.picking;
import static io.github.catanengine.checker.HouseRule.pickingZero;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.checker.HouseRule.Noted;
import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.RoadBuilt;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Variant;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** For each law, a variant that breaks it, and a record that shows as much. */
class BrokenVariantsTest {
  private static final StateKey<Integer> NUMBER = StateKey.of("number", Form.NUMBER);
  private static final StateKey<List<Integer>> NUMBERS = StateKey.of("numbers", Form.NUMBER.list());

  @Test
  void aNegativeCount() {
    breaks(
        Law.CONSERVATION,
        "discard limit is -1",
        rules ->
            rules.discardLimit((game, player, usual) -> game.handSize(player) > 5 ? -1 : usual));
  }

  @Test
  void anAttemptToSpendCardsThatAreNotThere() {
    Failure failure =
        breaks(
            Law.NO_EXCEPTION,
            "IllegalArgumentException",
            rules ->
                pickingZero(rules)
                    .does((table, pick) -> table.payForPurchase(Cards.of(3, Resource.ORE))));

    assertThat(failure.record()).containsPattern("# next: \\w+ pick 0");
    assertThat(failure.cause()).containsInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void anAttemptToStackPieces() {
    breaks(
        Law.NO_EXCEPTION,
        "IllegalArgumentException",
        rules ->
            rules.on(
                RoadBuilt.class,
                (table, road) -> table.place(road.player(), Piece.ROAD, road.side())));
  }

  @Test
  void cardsThatTheEngineItselfLoses() {
    GameState game = GameState.start(GameConfig.builder().players("red", "blue").seed(1).build());
    State damaged = State.copyOf(Internals.stateOf(game));
    Secrets.setHand(damaged, 0, damaged.rules().box.pack(Cards.of(Resource.ORE)));

    assertThatThrownBy(() -> new Conservation(damaged.rules(), game).check(game, damaged))
        .hasMessageContaining("20 ore");
  }

  @Test
  void aLegalFormThatIsNotListed() {
    breaks(
        Law.LEGAL_LIST,
        "is allowed but not listed",
        rules -> picking(rules, 0, 1).does((table, pick) -> {}));
  }

  @Test
  void aFormListedTwice() {
    breaks(
        Law.LEGAL_LIST,
        "is listed twice",
        rules ->
            picking(rules, 0, 0)
                .require(allowed((game, pick) -> pick.number() == 0))
                .does((table, pick) -> {}));
  }

  @Test
  void aPlayerWhoCannotAct() {
    breaks(
        Law.NOBODY_STUCK,
        "in the phase main",
        rules -> rules.require(EndTurn.class, allowed((game, end) -> game.turnNumber() < 3)));
  }

  @Test
  void aGameThatNeverEnds() {
    Variant endless = HouseRule.of(rules -> rules.winningScore((game, player, usual) -> 99));

    Failure failure =
        breaks(
            Law.STEP_CAP,
            "2 of 2 games had no winner, and 1 may",
            briefly(endless).stepCap(200).unfinishedShare(0.5));
    assertThat(failure.message()).contains("raise stepCap", "unfinishedShare");
    assertThat(briefly(endless).stepCap(200).unfinishedShare(1).verify().unfinishedGames())
        .isEqualTo(2);
  }

  @Test
  void aCounterKeptOutsideTheState() {
    breaks(
        Law.DETERMINISM,
        "and from the same state",
        rules -> {
          AtomicInteger rolls = new AtomicInteger();
          rules.publicState(NUMBER, 0);
          rules.publicEvent(Noted.CODEC).changes(NUMBER, (old, noted) -> noted.number());
          rules.on(
              DiceRolled.class, (table, roll) -> table.emit(new Noted(rolls.incrementAndGet())));
        });
  }

  @Test
  void aBoardThatTheSeedDoesNotDecide() {
    AtomicInteger deals = new AtomicInteger();
    Variant drifting =
        HouseRule.of(
            "house",
            box ->
                box.changeBoard(
                    (board, random) ->
                        board.toBuilder()
                            .robber(board.hexes().get(deals.getAndIncrement() % 19))
                            .build()),
            rules -> {});

    breaks(Law.DETERMINISM, "one seed starts two different games", briefly(drifting));
  }

  @Test
  void aStateChangedInPlace() {
    breaks(
        Law.IMMUTABILITY,
        "the state 'numbers' of house was changed in place",
        rules -> {
          rules.publicState(NUMBERS, new ArrayList<>());
          rules
              .publicEvent(Noted.CODEC)
              .changes(
                  NUMBERS,
                  (all, noted) -> {
                    all.add(noted.number());
                    return all;
                  });
          rules.on(DiceRolled.class, (table, roll) -> table.emit(new Noted(roll.dice().total())));
        });
  }

  private record Pair(int kept, int lost) implements Event {}

  @Test
  void aCodecThatLosesAField() {
    breaks(
        Law.IMMUTABILITY,
        "its codec every field",
        rules -> {
          rules.publicEvent(
              Codec.of(
                  "pair",
                  Pair.class,
                  kept -> new Pair(kept, 0),
                  Field.of("kept", Form.NUMBER, Pair::kept)));
          rules.on(DiceRolled.class, (table, roll) -> table.emit(new Pair(1, 2)));
        });
  }

  private record Batch(List<Integer> numbers) implements Event {}

  @Test
  void anEventChangedAfterItWasEmitted() {
    breaks(
        Law.FOLDING,
        "fold to another state",
        rules -> {
          rules.publicState(NUMBER, 0);
          rules
              .publicEvent(
                  Codec.of(
                      "batch",
                      Batch.class,
                      Batch::new,
                      Field.of("numbers", Form.NUMBER.list(), Batch::numbers)))
              .changes(NUMBER, (count, batch) -> count + batch.numbers().size());
          rules.on(
              DiceRolled.class,
              (table, roll) -> {
                List<Integer> reused = new ArrayList<>(roll.dice().faces());
                table.emit(new Batch(reused));
                reused.clear();
              });
        });
  }

  @Test
  void oddsOverOtherDiceThanDeclared() {
    breaks(
        Law.PROBABILITIES,
        "declared to throw 1 die",
        rules ->
            pickingZero(rules)
                .throwsDice(1, (game, pick) -> Odds.twoDice(), (table, pick, dice) -> {}));
  }

  @Test
  void anAttemptAtANegativeProbability() {
    breaks(
        Law.NO_EXCEPTION,
        "negative weight",
        rules ->
            rules.rollOdds((game, usual) -> Odds.builder().add(Outcome.dice(1, 1), -1).build()));
  }

  @Test
  void aRuleThatItsSettingsDoNotHold() {
    Variant generous =
        HouseRule.unlikeItsFactory(
            rules ->
                rules.on(
                    DiceRolled.class,
                    (table, roll) ->
                        table.give(
                            roll.player(),
                            Cards.of(
                                Math.min(1, table.bank().count(Resource.ORE)), Resource.ORE))));

    breaks(Law.RECORDS, "reads back as another game", briefly(generous));
  }

  @Test
  void aCacheThatTakesAGameForAMoment() {
    breaks(
        Law.PLAYOUT,
        "a playout lists other moves",
        rules -> {
          IdentityHashMap<Game, Integer> turns = new IdentityHashMap<>();
          pickingZero(rules)
              .require(
                  allowed((game, pick) -> turns.computeIfAbsent(game, Game::turnNumber) % 2 == 0))
              .does((table, pick) -> {});
        });
  }

  @Test
  void aStateThatItsFormCannotSpell() {
    breaks(
        Law.JSON,
        "Not a word",
        rules -> rules.publicState(StateKey.of("motto", Form.WORD), "Not a word"));
  }

  @Test
  void formsThatDependOnTheBoard() {
    breaks(
        Law.ACTION_INDEX,
        "with one seed and",
        rules -> {
          int desert = rules.board().hexes().indexOf(rules.board().robberStart());
          picking(rules, desert)
              .require(allowed((game, pick) -> pick.number() == desert))
              .does((table, pick) -> {});
        });
  }

  @Test
  void anInvariantIsShownFromAPosition() {
    Failure failure =
        breaks(
            Law.INVARIANT,
            "no cities: it does not hold",
            briefly()
                .games(6)
                .invariant(
                    "no cities", game -> game.piecesLeft(game.currentPlayer(), Piece.CITY) == 4));

    History game = GameRecord.parse(failure.record());
    assertThat(game.size()).isEqualTo(1);
    assertThat(game.steps().get(0).action()).isInstanceOf(BuildCity.class);
  }

  @Test
  void anInvariantOfStepsMayAssert() {
    VariantChecker checker =
        briefly()
            .stepInvariant(
                "no thefts",
                step -> {
                  assertThat(step.ofType(CardStolen.class)).isEmpty();
                  return true;
                });

    assertThat(breaks(Law.INVARIANT, "no thefts: ", checker).cause())
        .containsInstanceOf(AssertionError.class);
  }

  @Test
  void aRequirementThatTrustsItsInput() {
    boolean[] open = {true, false};
    breaks(
        Law.NO_EXCEPTION,
        "ArrayIndexOutOfBoundsException",
        rules ->
            picking(rules, 0, 1)
                .require(allowed((game, pick) -> open[pick.number()]))
                .does((table, pick) -> {}));
  }

  @Test
  void aRareOutcomeThatThrows() {
    Odds odds =
        Odds.builder()
            .add(Outcome.named("usual"), 1_000_000_000)
            .add(Outcome.named("rare"), 1)
            .build();
    breaks(
        Law.NO_EXCEPTION,
        "outcome been rare",
        rules ->
            pickingZero(rules)
                .draws(
                    (game, pick) -> odds,
                    (table, pick, drawn) -> checkArgument(drawn.equals(Outcome.named("usual")))));
  }

  @Test
  void anOutcomeOfSeveralPartsThatThrows() {
    Odds odds = Odds.builder().add(Outcome.of("forest", "9"), 1).build();
    breaks(
        Law.NO_EXCEPTION,
        "no such tile",
        rules ->
            pickingZero(rules)
                .readsOutcome(line -> Outcome.of(line.read(Form.WORD), line.oneOf(List.of("9"))))
                .draws(
                    (game, pick) -> odds,
                    (table, pick, drawn) -> checkArgument(false, "no such tile")));
  }

  @Test
  void aDefinitionThatIsNotWhole() {
    breaks(Law.NO_EXCEPTION, "pick has no effect", HouseRule::pickingZero);
  }

  @Test
  void aBoxThatCannotBeFilled() {
    breaks(
        Law.NO_EXCEPTION,
        "ore",
        briefly(HouseRule.of("house", box -> box.addResources(-20, Resource.ORE), rules -> {})));
  }
}
