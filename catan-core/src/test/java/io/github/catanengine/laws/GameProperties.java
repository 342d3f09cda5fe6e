package io.github.catanengine.laws;

import static io.github.catanengine.cards.DevelopmentCard.KNIGHT;
import static io.github.catanengine.cards.DevelopmentCard.VICTORY_POINT;
import static io.github.catanengine.model.Award.LARGEST_ARMY;
import static io.github.catanengine.model.Award.LONGEST_ROAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.catanengine.ActionIndex;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.VariantRegistry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/**
 * Seeded properties over whole games. A subclass names the configurations, and overrides a
 * protected method for each rule that its variants change. The tests of catan-variants compile this
 * package too, so it uses the exported API alone.
 */
@PropertyDefaults(tries = 8, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
public abstract class GameProperties {
  private static final int DRAWS = 1_000;

  /** Returns seeded configurations, as from {@link Configs}. */
  protected abstract Arbitrary<GameConfig> configs();

  /** Returns the open piles in which cards may lie besides the bank and the hands. */
  protected List<Pile> openPiles() {
    return List.of();
  }

  /** Returns how many cards a player may hold on a 7. */
  protected int discardLimit(GameState game, Player player) {
    return game.options().discardLimit();
  }

  /** Returns whether buildings may stand on two neighbouring corners. */
  protected boolean mayBeNeighbors(GameState game, Corner one, Corner other) {
    return false;
  }

  /** Returns a player's points from anything but pieces, awards and victory point cards. */
  protected int otherPoints(GameState game, Player player) {
    return 0;
  }

  /** Returns the score with which a player wins. */
  protected int winningScore(GameState game, Player player) {
    return game.options().victoryPoints();
  }

  /** Returns whether two route pieces that meet at a corner form one trail. */
  protected boolean joins(GameState game, Corner corner, PlacedPiece one, PlacedPiece other) {
    return true;
  }

  /** Returns whether every roll has the 36 equal throws of two dice. */
  protected boolean hasPlainDice() {
    return true;
  }

  /** Returns the variants that a saved game may name. */
  protected VariantRegistry registry() {
    return VariantRegistry.installed();
  }

  @Provide
  protected final Arbitrary<History> games() {
    return configs().map(RandomPlay::game);
  }

  private static List<GameState> states(History game) {
    return Stream.concat(Stream.of(game.start()), game.steps().stream().map(Events::state))
        .toList();
  }

  /** Returns the start, each state in which the pieces have just changed, and the end. */
  private static List<GameState> statesAfterBuilding(History game) {
    List<GameState> kept = new ArrayList<>();
    List<PlacedPiece> pieces = null;
    for (GameState state : states(game)) {
      List<PlacedPiece> now = state.pieces();
      if (!now.equals(pieces) || state.version() == game.size()) {
        kept.add(state);
      }
      pieces = now;
    }
    return kept;
  }

  /** Returns states from all over a game, and among them the first few of each phase. */
  private static List<GameState> someStates(History game) {
    Map<Phase, Integer> seen = new HashMap<>();
    return states(game).stream()
        .filter(
            state -> seen.merge(state.phase(), 1, Integer::sum) <= 3 || state.version() % 23 == 0)
        .toList();
  }

  @Property(seed = "1")
  public void cardsAndPiecesAreConserved(@ForAll("games") History game) {
    Cards resources = Laws.resourceCards(game.start(), openPiles());
    Map<DevelopmentCard, Integer> deck = Laws.developmentCards(game.start());
    for (GameState state : states(game)) {
      assertThat(Laws.resourceCards(state, openPiles())).isEqualTo(resources);
      assertThat(Laws.developmentCards(state)).isEqualTo(deck);
    }
    for (GameState state : statesAfterBuilding(game)) {
      for (Player player : state.players()) {
        assertThat(Laws.pieces(state, player)).isEqualTo(Laws.pieces(game.start(), player));
      }
    }
  }

  @Property(seed = "2")
  public void onASevenThoseOverTheLimitDiscardHalfOnce(@ForAll("games") History game) {
    int[] owed = new int[game.start().players().size()];
    for (Events step : game.steps()) {
      GameState before = step.before();
      if (step.action() instanceof Discard discard) {
        owed[discard.player().seat()] -= discard.cards().size();
        assertThat(step.state().hand(discard.player()).plus(discard.cards()))
            .isEqualTo(before.hand(discard.player()));
      } else if (step.action() instanceof MoveRobber || step.action() instanceof EndTurn) {
        assertThat(owed).containsOnly(0);
      } else if (step.ofType(DiceRolled.class).stream().anyMatch(e -> e.dice().total() == 7)) {
        for (Player player : before.players()) {
          int size = before.hand(player).size();
          owed[player.seat()] = size > discardLimit(before, player) ? size / 2 : 0;
        }
      }
      assertThat(before.players().stream().mapToInt(step.state()::discardsOwed).toArray())
          .isEqualTo(owed);
    }
  }

  @Property(seed = "3")
  public void buildingsKeepTheirDistance(@ForAll("games") History game) {
    for (GameState state : statesAfterBuilding(game)) {
      for (Side side : state.board().sides()) {
        Corner one = side.corners().get(0);
        Corner other = side.corners().get(1);
        if (isBuilt(state, one) && isBuilt(state, other)) {
          assertThat(mayBeNeighbors(state, one, other)).as("%s beside %s", one, other).isTrue();
        }
      }
    }
  }

  private static boolean isBuilt(GameState game, Corner corner) {
    return game.pieceAt(corner).filter(placed -> placed.piece().isBuilding()).isPresent();
  }

  @Property(seed = "4")
  public void roadLengthsEqualAPlainRecount(@ForAll("games") History game) {
    for (GameState state : statesAfterBuilding(game)) {
      for (Player player : state.players()) {
        List<PlacedPiece> roads =
            state.pieces().stream()
                .filter(placed -> placed.owner().equals(player) && placed.piece().isRoute())
                .toList();
        int longest = 0;
        for (PlacedPiece road : roads) {
          for (Corner from : ends(road)) {
            longest = Math.max(longest, trail(state, roads, road, from));
          }
        }
        assertThat(state.roadLength(player)).as("%s in %s", player, state).isEqualTo(longest);
      }
    }
  }

  private int trail(GameState game, List<PlacedPiece> unused, PlacedPiece road, Corner from) {
    Corner to = ends(road).get(ends(road).get(0).equals(from) ? 1 : 0);
    if (game.pieceAt(to)
        .filter(there -> there.piece().cutsRoutes() && !there.owner().equals(road.owner()))
        .isPresent()) {
      return 1;
    }
    List<PlacedPiece> rest = new ArrayList<>(unused);
    rest.remove(road);
    int onward = 0;
    for (PlacedPiece next : rest) {
      if (ends(next).contains(to) && joins(game, to, road, next)) {
        onward = Math.max(onward, trail(game, rest, next, to));
      }
    }
    return 1 + onward;
  }

  private static List<Corner> ends(PlacedPiece road) {
    return ((Side) road.place()).corners();
  }

  @Property(seed = "5")
  public void scoresAwardsAndTheWinnerEqualAPlainRecount(@ForAll("games") History game) {
    for (Events step : game.steps()) {
      GameState state = step.state();
      List<PlacedPiece> pieces = state.pieces();
      for (Player player : state.players()) {
        int points = otherPoints(state, player);
        for (PlacedPiece placed : pieces) {
          points += placed.owner().equals(player) ? placed.piece().points() : 0;
        }
        for (Award award : state.awards()) {
          points += state.holder(award).equals(Optional.of(player)) ? award.points() : 0;
        }
        points += Collections.frequency(state.developmentCards(player), VICTORY_POINT);
        assertThat(state.points(player)).isEqualTo(points);
      }
      assertAwarded(step, LONGEST_ROAD, 5, state::roadLength);
      assertAwarded(step, LARGEST_ARMY, 3, player -> state.played(player, KNIGHT));
      Player current = state.currentPlayer();
      boolean wins =
          state.turnNumber() > 0
              && state.turn().allows(Turn.Right.WIN)
              && state.points(current) >= winningScore(state, current);
      assertThat(state.winner()).isEqualTo(wins ? Optional.of(current) : Optional.empty());
    }
  }

  private static void assertAwarded(
      Events step, Award award, int least, Function<Player, Integer> measure) {
    List<Player> players = step.state().players();
    if (step.state().awards().contains(award)) {
      int best = Math.max(least, players.stream().mapToInt(measure::apply).max().orElseThrow());
      List<Player> leaders = players.stream().filter(p -> measure.apply(p) == best).toList();
      Optional<Player> sole = leaders.size() == 1 ? Optional.of(leaders.get(0)) : Optional.empty();
      assertThat(step.state().holder(award))
          .isEqualTo(step.before().holder(award).filter(leaders::contains).or(() -> sole));
    }
  }

  @Property(seed = "6")
  public void anActionIsListedExactlyWhenCheckAllowsIt(@ForAll("games") History game) {
    ActionIndex index = ActionIndex.of(game.start().config());
    for (GameState state : someStates(game)) {
      state.players().forEach(player -> Laws.assertListAgreesWithCheck(state, index, player));
    }
  }

  @Property(seed = "7")
  public void arbitraryIllegalActionsChangeNothing(@ForAll("games") History game) {
    Random random = new Random(game.size());
    for (GameState state : someStates(game)) {
      for (int i = 0; i < 5; i++) {
        Action action = RandomPlay.wildAction(state, random);
        if (state.check(action).isPresent()) {
          Laws.assertRefusedHarmlessly(state, action);
        } else if (!(action instanceof Offer || action instanceof Discard)) {
          assertThat(state.legalActions(action.player())).contains(action);
        }
      }
    }
  }

  @Property(seed = "8")
  public void somebodyCanActUntilThereIsAWinner(@ForAll("games") History game) {
    for (GameState state : states(game)) {
      if (state.winner().isPresent()) {
        assertThat(state.awaited()).isEmpty();
        assertThat(state.players()).allMatch(player -> state.legalActions(player).isEmpty());
      } else {
        assertThat(state.awaited()).isNotEmpty().allMatch(p -> !state.legalActions(p).isEmpty());
        assertThat(state.legalActions()).isEqualTo(state.legalActions(state.awaited().get(0)));
      }
    }
  }

  @Property(seed = "9")
  public void foldedEventsReachTheSameState(@ForAll("games") History game) {
    List<Event> all = new ArrayList<>();
    for (Events step : game.steps()) {
      assertThat(step.before().fold(step)).isEqualTo(step.state());
      all.addAll(step.list());
    }
    assertThat(game.start().fold(all)).isEqualTo(game.state());
  }

  /** The states are compared after the whole game was played, so none of them has changed since. */
  @Property(seed = "10")
  public void playoutReachesTheSameStatesAndEarlierOnesNeverChange(@ForAll("games") History game) {
    Playout playout = GameState.start(game.start().config()).playout();
    assertThat(playout.state()).isEqualTo(game.start());
    for (Events step : game.steps()) {
      List<Action> listed =
          IntStream.range(0, playout.listMoves())
              .mapToObj(i -> playout.action(playout.move(i)))
              .toList();
      assertThat(listed).isEqualTo(step.before().legalActions());
      if (listed.contains(step.action())) {
        playout.apply(playout.move(listed.indexOf(step.action())));
      } else {
        playout.apply(step.action());
      }
      assertThat(playout.state()).isEqualTo(step.state());
      assertThat(playout.positionKey()).isEqualTo(step.state().positionKey());
    }
  }

  @Property(seed = "11")
  public void aSavedAndLoadedGameGoesOnIdentically(@ForAll("games") History game) {
    History saved = game.upTo(new Random(game.size()).nextInt(game.size() + 1));
    History loaded =
        RecordReader.standard().withVariants(registry()).parse(GameRecord.write(saved));
    for (Events step : game.steps().subList(saved.size(), game.size())) {
      loaded = loaded.apply(step.action());
    }
    assertThat(loaded).isEqualTo(game);
  }

  @Property(seed = "12")
  public void oddsAreExactAndTheSeedMatchesThem(@ForAll("games") History game) {
    Map<Class<?>, Events> widest = new LinkedHashMap<>();
    for (Events step : game.steps()) {
      Odds odds = odds(step);
      assertThat(step.outcome().isEmpty()).isEqualTo(odds.isEmpty());
      if (!odds.isEmpty()) {
        assertThat(odds.outcomes().stream().mapToDouble(odds::probability).sum())
            .isCloseTo(1, within(1e-9));
        assertOddsFollowTheRules(step.before(), step.action(), odds);
        assertThat(step.before().apply(step.action(), step.outcome().orElseThrow()))
            .isEqualTo(step);
        widest.merge(
            step.action().getClass(),
            step,
            (one, other) -> odds(one).outcomes().size() > odds.outcomes().size() ? one : other);
      }
    }
    widest.values().forEach(GameProperties::assertSeedsMatchOdds);
  }

  private static Odds odds(Events step) {
    return step.before().outcomes(step.action());
  }

  private void assertOddsFollowTheRules(GameState game, Action action, Odds odds) {
    if (action instanceof Roll && hasPlainDice()) {
      assertThat(odds).isEqualTo(Odds.twoDice());
    } else if (action instanceof BuyCard) {
      Odds.Builder deck = Odds.builder();
      game.deck().forEach(card -> deck.add(card.outcome(), 1));
      assertThat(odds).isEqualTo(deck.build());
    } else if (action instanceof MoveRobber move) {
      assertThat(odds).isEqualTo(game.hand(move.victim().orElseThrow()).odds());
    }
  }

  /** Tells outcomes apart by their events, and allows each count five standard deviations. */
  private static void assertSeedsMatchOdds(Events step) {
    Map<List<Event>, Integer> seen = new HashMap<>();
    for (int seed = 0; seed < DRAWS; seed++) {
      GameState reseeded = step.before().withSeed((long) step.before().version() * DRAWS + seed);
      seen.merge(reseeded.apply(step.action()).list(), 1, Integer::sum);
    }
    Odds odds = odds(step);
    Map<List<Event>, Double> expected = new HashMap<>();
    for (Outcome outcome : odds.outcomes()) {
      expected.merge(
          step.before().apply(step.action(), outcome).list(),
          odds.probability(outcome),
          Double::sum);
    }
    assertThat(expected.keySet()).containsAll(seen.keySet());
    expected.forEach(
        (events, p) ->
            assertThat((double) seen.getOrDefault(events, 0))
                .as("draws of %s", events)
                .isCloseTo(DRAWS * p, within(1 + 5 * Math.sqrt(DRAWS * p * Math.abs(1 - p)))));
  }
}
