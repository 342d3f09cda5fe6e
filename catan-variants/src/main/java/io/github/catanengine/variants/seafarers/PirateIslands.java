package io.github.catanengine.variants.seafarers;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import io.github.catanengine.actions.PlayKnight;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.events.PieceRemoved;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * The Pirate Islands: each player leads one route of ships to a fortress and takes it with
 * warships, while the pirates' fleet makes its round. The fleet is {@link Seafarers#PIRATE}.
 */
public final class PirateIslands extends Scenario {
  /** {@code fleet=}: the sea hexes of the fleet's round. It starts on the first. */
  public static final Setting<List<Hex>> FLEET =
      Setting.list(
          "fleet",
          "HEX",
          Hex::parse,
          Hex::toString,
          "pirate-islands: the fleet's round, from where it starts");

  /** {@code bases=}: a base for each seat, in order. */
  public static final Setting<List<Base>> BASES =
      Setting.list(
          "bases", Base.SYNTAX, Base::parse, Base::toString, "pirate-islands: each seat's places");

  /** How many of the first ships of a player's {@linkplain #route route} are warships. */
  public static final Counter WARSHIPS = Counter.named("warships");

  /** How many lairs a player's fortress has left. */
  public static final Counter LAIRS = Counter.named("lairs").withStart(3);

  /** The fleet sails and attacks: after the dice, and before production or a 7. */
  public static final Step RAID = Step.named("raid");

  /** Waits for one {@link Forfeit}. */
  public static final Step FORFEIT = Step.named("forfeit");

  /** Refuses a ship that does not take the route along a shortest way to its goal. */
  public static final Refusal.Code OFF_COURSE = Refusal.Code.named("off-course");

  static final Codec<Rob> ROB_VERB = Codec.of(Rob.class);

  private static final int VICTORY_CARDS = 5;

  PirateIslands() {
    super("pirate-islands", "The Pirate Islands", 10, FLEET, BASES);
  }

  /**
   * Returns a player's ships, in order from the start of their route.
   *
   * @throws IllegalArgumentException if the game has another scenario
   */
  public static List<Side> route(PublicGame game, Player player) {
    return Route.of(game, player).ships();
  }

  @Override
  public boolean playersMovePirate() {
    return false;
  }

  @Override
  protected Optional<String> map(int players) {
    return OwnMap.builtIn(this, players);
  }

  @Override
  protected Board dealBoard(Board map, int players, RandomGenerator random) {
    return Shuffles.harbors(map, random);
  }

  @Override
  public void equip(Equipment box) {
    box.robberStart(board -> Optional.empty());
    box.addDevelopmentCards(-VICTORY_CARDS, DevelopmentCard.VICTORY_POINT);
    box.forPlayers(
        players ->
            box.addDevelopmentCards(players >= 4 ? VICTORY_CARDS : 0, DevelopmentCard.KNIGHT));
  }

  @Override
  public void define(Rules rules, Settings settings, Chart chart) {
    List<Base> bases = seated(rules, chart, Items.of(settings, BASES));
    rules.removeAward(Award.LONGEST_ROAD);
    rules.removeAward(Award.LARGEST_ARMY);
    LayOut.beforeSetUp(
        rules,
        "lay-out-bases",
        table -> {
          for (Player player : table.players()) {
            table.place(player, Piece.SETTLEMENT, bases.get(player.seat()).settlement());
            table.place(player, Seafarers.SHIP, bases.get(player.seat()).ship());
          }
        });
    defineLand(rules, chart, bases);
    defineSeven(rules);
    defineWarships(rules);
    new Voyages(chart, chart.startingIslands().corners(), bases).define(rules);
    Fortresses.define(rules, bases);
    Fleet.define(rules, chart, Items.of(settings, FLEET));
  }

  /** Returns the bases that are in use. */
  private static List<Base> seated(Rules rules, Chart chart, List<Base> all) {
    int seats = rules.players().size();
    checkArgument(all.size() >= seats, "bases= has %s bases for %s players", all.size(), seats);
    List<Base> bases = List.copyOf(all.subList(0, seats));
    List<Place> taken = new ArrayList<>();
    for (Base base : bases) {
      Items.checkAmong(
          BASES,
          List.of(base.settlement()),
          chart.startingIslands().corners(),
          "on a starting island");
      Items.checkAmong(
          BASES,
          List.of(base.ship()),
          rules.places(List.of(base.settlement())).sides().and(chart.lanes()),
          "a lane at its settlement");
      Items.checkAmong(
          BASES,
          List.of(base.beachhead(), base.fortress()),
          chart.land().corners(),
          "a corner of land");
      taken.addAll(List.of(base.settlement(), base.ship(), base.fortress()));
    }
    Items.checkDistinct(BASES, taken);
    List<Corner> settlements = Lists.transform(bases, Base::settlement);
    Items.checkAmong(
        BASES,
        settlements,
        chart.land().corners().minus(rules.places(settlements).corners()),
        "two sides away from every other base's settlement");
    return bases;
  }

  private static void defineLand(Rules rules, Chart chart, List<Base> bases) {
    Places<Corner> settled = rules.places(Lists.transform(bases, Base::settlement));
    rules.noRoomOn(settled.or(settled.corners()));
    Places<Hex> home = chart.startingIslands();
    Places<Hex> land = chart.land();
    Settling.restrict(
        rules,
        land.corners().minus(home.corners()),
        building -> isOwnSite(bases, building),
        Wording.of(
            "seafarers/closed.pirate-island",
            "{corner} is neither on a starting island nor the player's beachhead"));
    rules.require(
        Piece.ROAD,
        land.sides().minus(home.sides()),
        Requirement.of(
            Seafarers.CLOSED_LAND,
            (game, road) -> false,
            Wording.of("seafarers/road-off-home", "roads go only on starting islands")));
  }

  private static boolean isOwnSite(List<Base> bases, PlacedPiece building) {
    int seat = building.owner().seat();
    return seat < bases.size()
        && List.of(bases.get(seat).beachhead(), bases.get(seat).fortress())
            .contains(building.place());
  }

  private void defineSeven(Rules rules) {
    Board board = rules.board();
    checkArgument(
        !board.contains(board.robberStart()),
        "%s has no robber, and the board puts one on %s",
        title(),
        board.robberStart());
    rules.keepRobberOff(board.hexes());
    rules
        .action(ROB_VERB)
        .answers(Step.ROBBER)
        .require(
            Requirement.of(
                Refusal.Code.ROBBER_VICTIM,
                (game, rob) -> rob.victim().filter(game::isSpared).isEmpty(),
                Wording.of("seafarers/victim.protected", "{victim:player} is protected"),
                rob -> rob.victim().orElseThrow()))
        .listed()
        .steals((game, rob) -> rob.victim());
  }

  private static void defineWarships(Rules rules) {
    rules.counter(WARSHIPS);
    rules.notation().counter(WARSHIPS);
    rules.invariant(
        "a player's warships are among their ships",
        game -> game.players().stream().allMatch(player -> plainShips(game, player) >= 0));
    rules.require(
        PlayKnight.class,
        Requirement.of(
            Refusal.Code.NOT_ALLOWED,
            (game, knight) -> plainShips(game, knight.player()) > 0,
            Wording.of(
                "seafarers/no-plain-ship", "a knight needs a plain ship to turn into a warship")));
    rules.replace(
        PlayKnight.class,
        (table, knight, usual) -> {
          table.play(DevelopmentCard.KNIGHT);
          table.add(WARSHIPS, knight.player(), 1);
        });
    rules.on(
        PieceRemoved.class,
        (table, removed) -> {
          for (Player player : table.players()) {
            table.add(WARSHIPS, player, Math.min(0, plainShips(table, player)));
          }
        });
  }

  private static int plainShips(Game game, Player player) {
    return Ships.of(game, player).size() - game.count(WARSHIPS, player);
  }
}
