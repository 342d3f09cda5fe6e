package io.github.catanengine.variants.seafarers;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.PieceMoved;
import io.github.catanengine.events.PiecePlaced;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Table;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Seafarers, {@code seafarers}: ships, gold and the pirate, in one of the {@link Scenarios}.
 *
 * <p>A game whose board is not spelled out is played on the scenario's own map, which also fills in
 * the settings that were not chosen. A spelled-out board takes nothing from that map.
 */
public final class Seafarers extends Variant {
  /** Lies on a lane: a side of a sea hex, or one along the frame. */
  public static final Piece SHIP = Piece.route("ship");

  /** Water, where ships and the pirate go. */
  public static final Terrain SEA = Terrain.water("sea");

  /** Land that pays in resources of the player's choice. */
  public static final Terrain GOLD = Terrain.numbered("gold");

  /** Neither land nor sea, until it is explored. */
  public static final Terrain FOG = Terrain.water("fog");

  /** Stands on the pirate's hex, and nowhere while the pirate is on the frame. */
  public static final Marker PIRATE = Marker.named("pirate");

  /** Stands on each ship that was built in this turn, and so cannot move yet. */
  public static final Marker NEW_SHIP = Marker.onPiece("new-ship").forATurn();

  /** How many ships have been moved in this turn. */
  public static final Counter SHIPS_MOVED = Counter.shared("ships-moved").forATurn();

  /** A player's chits, each of which is a point. */
  public static final Counter CHITS = Counter.named("chits").withPoints(1);

  /** Follows {@link Step#PRODUCTION}, and lasts until all picks from gold hexes are made. */
  public static final Step GOLD_PRODUCTION = Step.named("gold-production");

  /** Waits for one {@link PickGold}. Schedule it to grant a pick. */
  public static final Step PICK = Step.named("gold-pick");

  /** Refuses a ship on a side that is no lane. */
  public static final Refusal.Code NOT_A_LANE = Refusal.Code.named("not-a-lane");

  /** Refuses to build or move a ship on a side of the pirate's hex. */
  public static final Refusal.Code BESIDE_PIRATE = Refusal.Code.named("beside-pirate");

  /** Refuses to move a ship that is not the player's, not open, or new. */
  public static final Refusal.Code SHIP_HELD = Refusal.Code.named("ship-held");

  /** Refuses a second move of a ship in one turn. */
  public static final Refusal.Code SHIP_ALREADY_MOVED = Refusal.Code.named("ship-already-moved");

  /** Refuses to move the pirate to a place. */
  public static final Refusal.Code PIRATE_HEX = Refusal.Code.named("pirate-hex");

  /** Refuses a piece on land that the scenario keeps it off, for good or during the set-up. */
  public static final Refusal.Code CLOSED_LAND = Refusal.Code.named("closed-land");

  /** {@code start=}: a hex of each starting island. Without it every island is one. */
  public static final Setting<List<Hex>> START =
      Setting.list(
          "start",
          "HEX",
          Hex::parse,
          Hex::toString,
          "a hex of each starting island; by default every island is one");

  /** {@code pirate=}: the hex where the pirate starts, or as by default the frame. */
  public static final Setting<Optional<Hex>> PIRATE_START =
      Setting.of(
          "pirate",
          "HEX|frame",
          Pirate::parse,
          Pirate::spell,
          "where the pirate starts; by default on the frame");

  private final Scenario scenario;

  /** The board whose chart the rules go by, once the variant is resolved. */
  private final @Nullable Board resolvedOn;

  /** Resolving to the same object again lets the engine reuse the rules that it defined. */
  private final AtomicReference<@Nullable Seafarers> lastResolved;

  private Seafarers(Scenario scenario, Settings settings) {
    this(scenario, settings, null, new AtomicReference<>());
  }

  private Seafarers(
      Scenario scenario,
      Settings settings,
      @Nullable Board resolvedOn,
      AtomicReference<@Nullable Seafarers> lastResolved) {
    super(settings);
    this.scenario = scenario;
    this.resolvedOn = resolvedOn;
    this.lastResolved = lastResolved;
  }

  /** Returns the variant with Heading for New Shores. */
  public static Seafarers standard() {
    return of(Scenarios.NEW_SHORES);
  }

  /** Returns the variant with a scenario. One that is not the book's gives the variant its name. */
  public static Seafarers of(Scenario scenario) {
    return Scenarios.ALL.contains(scenario)
        ? ofBook(new Factory().defaults().with(Factory.SCENARIO, scenario))
        : new Seafarers(scenario, new Factory(scenario).defaults());
  }

  private static Seafarers ofBook(Settings settings) {
    Scenario scenario = settings.get(Factory.SCENARIO);
    for (Scenario other : Scenarios.ALL) {
      for (Setting<?> setting : other.settings()) {
        checkArgument(
            other.equals(scenario) || settings.find(setting).isEmpty(),
            "%s= is a setting of scenario=%s, not of %s",
            setting.key(),
            other,
            scenario);
      }
    }
    return new Seafarers(scenario, settings);
  }

  /** Returns the variant among a game's variants, if it is there. */
  public static Optional<Seafarers> among(List<Variant> variants) {
    for (Variant variant : variants) {
      // A tool such as the checker may have wrapped it, so go by its settings.
      if (variant.settings().factory() instanceof Factory factory) {
        return Optional.of(factory.constructor.apply(variant.settings()));
      }
    }
    return Optional.empty();
  }

  /** Returns the pirate's hex, or nothing while it is on the frame. */
  public static Optional<Hex> pirate(PublicGame game) {
    return game.survey().hexes(PIRATE).stream().findFirst();
  }

  /** Reacts whenever a ship comes to lie on a side, built or moved, and by whatever rule. */
  public static void onShipArrival(Rules rules, Arrival reaction) {
    rules.on(
        PiecePlaced.class,
        (table, placed) -> arrive(table, placed.piece(), placed.piece().place(), reaction));
    rules.on(
        PieceMoved.class, (table, moved) -> arrive(table, moved.piece(), moved.to(), reaction));
  }

  private static void arrive(Table table, PlacedPiece piece, Place place, Arrival reaction) {
    if (piece.piece().equals(SHIP) && table.players().contains(piece.owner())) {
      reaction.at(table, piece.owner(), (Side) place);
    }
  }

  /**
   * Returns this variant with a setting chosen: {@link #START}, {@link #PIRATE_START} or one of the
   * scenario's.
   *
   * @throws IllegalArgumentException if the scenario has no such setting, or the setting no such
   *     value
   */
  public <T> Seafarers with(Setting<T> setting, T value) {
    return ((Factory) settings().factory()).constructor.apply(settings().with(setting, value));
  }

  /** Returns the scenario. */
  public Scenario scenario() {
    return scenario;
  }

  /** Returns -100: early, since it lays the ground that other variants build on. */
  @Override
  public int order() {
    return -100;
  }

  @Override
  public void equip(Equipment box) {
    box.addPieces(15, SHIP, Cards.of(Resource.LUMBER, Resource.WOOL));
    List.of(SEA, GOLD, FOG).forEach(box::addTerrain);
    box.allowBlankHexes();
    box.robberStart(board -> board.hexesOf(Terrain.DESERT).stream().findFirst());
    box.map((players, random) -> scenario.dealBoard(ownMap(players).board(), players, random));
    scenario.equip(box);
  }

  @Override
  public Seafarers onOwnMap(int players, RandomGenerator random) {
    Settings map = scenario.dealSettings(ownMap(players).settings(), random);
    return new Seafarers(scenario, OwnMap.fillIn(settings(), map), null, lastResolved);
  }

  @Override
  public Seafarers resolve(Board board, RandomGenerator random) {
    FogIslands.checkBoard(board, scenario);
    Seafarers last = lastResolved.get();
    if (last == null
        || !last.equals(this)
        || !Chart.isSame(board, requireNonNull(last.resolvedOn))) {
      last = new Seafarers(scenario, settings(), board, lastResolved);
      lastResolved.set(last);
    }
    return last;
  }

  private OwnMap ownMap(int players) {
    return scenario.ownMap(players, settings().factory());
  }

  @Override
  public void define(Rules rules) {
    Board board = resolvedOn == null ? rules.board() : resolvedOn;
    Chart chart = new Chart(rules, board, scenario, Items.of(settings(), START));
    rules.addToWinningScore(scenario.winningScore() - Options.standard().victoryPoints());
    Ships.define(rules, chart);
    Sailing.define(rules, chart);
    Gold.define(rules);
    Pirate.define(rules, chart, scenario, settings());
    Settling.define(rules, chart, scenario.islandBonus());
    SeaFeatures.islands(rules, chart);
    rules.artwork(SeaArt::draw);
    SeafarersHelp.define(rules.help(), scenario);
    scenario.define(rules, settings(), chart);
    Vocabulary.refuseOthers(rules, scenario);
  }

  /** Returns true for the book's scenarios. The settings do not tell what another one does. */
  @Override
  public boolean isShareable() {
    return Scenarios.ALL.contains(scenario);
  }

  /** Reacts to a player's ship. */
  @FunctionalInterface
  public interface Arrival {
    /** Makes the changes. */
    void at(Table table, Player owner, Side side);
  }

  /**
   * Makes the variant by name, for registries. To offer a scenario of your own, register a subclass
   * that passes it to {@link #Factory(Scenario)}.
   */
  public static class Factory extends VariantFactory {
    private static final Setting<Scenario> SCENARIO =
        Setting.choice(
            "scenario", Scenarios.ALL, Scenario::name, Scenarios.NEW_SHORES, "the scenario");

    private final Function<Settings, Seafarers> constructor;

    /** Declares {@code seafarers}, with the settings of all nine scenarios. */
    public Factory() {
      this(
          "seafarers",
          "Ships, gold and the pirate, in nine scenarios.",
          Seafarers::ofBook,
          settingsOf(List.of(SCENARIO), Scenarios.ALL));
    }

    /**
     * Declares a variant that has the scenario's name, and is played in place of {@code seafarers}.
     */
    protected Factory(Scenario scenario) {
      this(
          scenario.name(),
          scenario.title() + ", a scenario for Seafarers.",
          settings -> new Seafarers(scenario, settings),
          settingsOf(List.of(), List.of(scenario)));
    }

    private Factory(
        String name,
        String description,
        Function<Settings, Seafarers> constructor,
        Setting<?>[] settings) {
      super(name, description, constructor, settings);
      this.constructor = constructor;
    }

    /** Returns true for {@code seafarers} itself, and false for a scenario of your own. */
    @Override
    protected boolean givesWayToNamesake() {
      return settings().contains(SCENARIO);
    }

    private static Setting<?>[] settingsOf(List<Setting<?>> first, List<Scenario> scenarios) {
      List<Setting<?>> all = new ArrayList<>(first);
      all.add(START);
      all.add(PIRATE_START);
      scenarios.forEach(scenario -> all.addAll(scenario.settings()));
      return all.toArray(Setting<?>[]::new);
    }
  }
}
