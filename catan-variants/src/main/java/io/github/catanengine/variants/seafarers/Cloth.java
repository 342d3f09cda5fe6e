package io.github.catanengine.variants.seafarers;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Ordering;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Round;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Turn;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.StateKey;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Cloth for Catan: lines of ships fetch bolts of cloth from {@linkplain Village villages}. */
public final class Cloth extends Scenario {
  /** {@code villages=}: the villages as the game starts, in the order in which they pay. */
  public static final Setting<List<Village>> VILLAGES =
      Setting.list(
          "villages",
          Village.SYNTAX,
          Village::parse,
          Village::toString,
          "cloth: the villages, each with 5 bolts by default");

  /** {@code reserve=}: the bolts in the reserve as the game starts, by default 10. */
  public static final Setting<Integer> FIRST_RESERVE =
      Setting.of(
          "reserve",
          "0..99",
          word -> Items.count(word, Village.MOST_BOLTS),
          String::valueOf,
          "cloth: the bolts in the reserve; by default 10");

  /** The villages, with the bolts that they have now. */
  public static final StateKey<List<Village>> VILLAGES_NOW =
      StateKey.of("villages", Form.of(Codec.of(Village.class)).list());

  /** A player's bolts. Every two are a point. */
  public static final Counter BOLTS = Counter.named("bolts");

  /** The bolts that stand in for those that a village lacks. */
  public static final Counter RESERVE = Counter.shared("reserve");

  /** The villages pay: after the hexes, and before gold. */
  public static final Step WEAVING = Step.named("weaving");

  private static final int USUAL_RESERVE = 10;
  private static final int FEWEST_STOCKED = 4;

  Cloth() {
    super("cloth", "Cloth for Catan", 14, VILLAGES, FIRST_RESERVE);
  }

  @Override
  protected Optional<String> map(int players) {
    return OwnMap.builtIn(this);
  }

  @Override
  protected Board dealBoard(Board map, int players, RandomGenerator random) {
    return Shuffles.harbors(map, random);
  }

  @Override
  public void define(Rules rules, Settings settings, Chart chart) {
    List<Village> villages = Items.of(settings, VILLAGES);
    List<Corner> corners = Lists.transform(villages, Village::corner);
    Items.checkAmong(VILLAGES, corners, chart.land().corners(), "a corner of land");
    Items.checkDistinct(VILLAGES, corners);
    checkArgument(
        stocked(villages) >= FEWEST_STOCKED,
        "%s needs %s villages with bolts, and villages= has %s",
        title(),
        FEWEST_STOCKED,
        stocked(villages));
    Places<Corner> sites = rules.places(corners);
    for (Places<Hex> island : chart.islands()) {
      if (island.corners().meets(sites)) {
        Settling.restrict(
            rules,
            island.corners(),
            building -> false,
            Wording.of("seafarers/closed.village", "{corner} is on an island with a village"));
        rules.keepRobberOff(island);
      }
    }
    rules.removeAward(Award.LONGEST_ROAD);
    rules.setUp(
        usual ->
            List.of(
                Round.clockwise(),
                Round.counterClockwise(),
                Round.clockwise().withStartingCards(true)));
    defineBolts(rules, villages, settings.find(FIRST_RESERVE).orElse(USUAL_RESERVE));
    ClothTrade.define(rules, sites);
    rules.winners(Cloth::winners);
    rules.artwork(ScenarioArt::villages);
    SeaFeatures.villages(rules);
  }

  private static void defineBolts(Rules rules, List<Village> villages, int reserve) {
    rules.counter(BOLTS);
    rules.counter(RESERVE);
    LayOut.always(rules, "lay-out-reserve", table -> table.add(RESERVE, reserve));
    rules.points((game, player) -> game.count(BOLTS, player) / 2);
    rules.publicState(VILLAGES_NOW, villages);
    rules.event(BoltDelivered.class).changes(VILLAGES_NOW, Cloth::after);
    rules.invariant(
        "the villages are the first ones, with no more bolts than they had",
        game -> areLeftOf(villages, game.state(VILLAGES_NOW)));
    rules.notation().counter(BOLTS);
    rules
        .notation()
        .check(
            "village",
            (game, line) -> {
              Corner corner = line.read(Form.CORNER);
              Village village =
                  game.state(VILLAGES_NOW).stream()
                      .filter(one -> one.corner().equals(corner))
                      .findFirst()
                      .orElseThrow(
                          () -> new IllegalArgumentException("there is no village on " + corner));
              line.compare(
                  "the bolts of the village on " + corner, village.bolts(), line.read(Form.COUNT));
            });
  }

  private static boolean areLeftOf(List<Village> first, List<Village> now) {
    boolean same = first.size() == now.size();
    for (int i = 0; same && i < now.size(); i++) {
      int bolts = Math.min(first.get(i).bolts(), now.get(i).bolts());
      same = now.get(i).equals(first.get(i).withBolts(bolts));
    }
    return same;
  }

  private static List<Village> after(List<Village> villages, BoltDelivered bolt) {
    return villages.stream()
        .map(
            village ->
                !bolt.fromReserve() && village.corner().equals(bolt.village())
                    ? village.withBolts(village.bolts() - 1)
                    : village)
        .toList();
  }

  private static int stocked(List<Village> villages) {
    int stocked = 0;
    for (Village village : villages) {
      stocked += village.bolts() > 0 ? 1 : 0;
    }
    return stocked;
  }

  private static Set<Player> winners(Game game, Set<Player> usual) {
    if (!usual.isEmpty()
        || stocked(game.state(VILLAGES_NOW)) >= FEWEST_STOCKED
        || game.turnNumber() == 0
        || !game.turn().allows(Turn.Right.WIN)) {
      return usual;
    }
    Comparator<Player> standing =
        Comparator.<Player>comparingInt(game::points)
            .thenComparingInt(player -> game.count(BOLTS, player));
    // Of several who are equal, this keeps the first.
    return Set.of(
        Ordering.from(standing)
            .max(
                Iterables.filter(
                    game.playersFrom(game.currentPlayer()), player -> !game.hasResigned(player))));
  }
}
