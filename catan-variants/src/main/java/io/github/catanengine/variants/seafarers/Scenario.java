package io.github.catanengine.variants.seafarers;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.VariantFactory;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;

/**
 * A way to play Seafarers: a map, a winning score, and any rules beyond the shared ones. The book's
 * are the {@link Scenarios}. Extend this class to write another, and play it through {@link
 * Seafarers#of} or a {@link Seafarers.Factory}.
 *
 * <p>A scenario is immutable, and its methods may be called many times and from any thread. One may
 * take over another's rules by listing its {@link #settings} and calling its {@link #define}.
 */
public abstract class Scenario {
  private final String name;
  private final String title;
  private final int winningScore;
  private final ImmutableList<Setting<?>> settings;
  private final Map<Integer, OwnMap> maps = new ConcurrentHashMap<>();

  /**
   * Makes a scenario.
   *
   * @param name lower-case words joined by hyphens
   * @param winningScore what takes the place of 10
   * @param settings its own, beside {@link Seafarers#START} and {@link Seafarers#PIRATE_START}
   */
  protected Scenario(String name, String title, int winningScore, Setting<?>... settings) {
    this.name = requireNonNull(name);
    this.title = requireNonNull(title);
    this.winningScore = winningScore;
    this.settings = ImmutableList.copyOf(settings);
  }

  /** Returns the name that records use. */
  public final String name() {
    return name;
  }

  /** Returns the name for people. */
  public final String title() {
    return title;
  }

  /** Returns the score that wins, unless options or other variants change it. */
  public final int winningScore() {
    return winningScore;
  }

  /** Returns the scenario's own settings. */
  public final List<Setting<?>> settings() {
    return settings;
  }

  /**
   * Returns the chits for a player's first building on an island after the set-up: by default 0.
   */
  public int islandBonus() {
    return 0;
  }

  /** Returns whether a terrain of land is part of islands, as all are by default. */
  public boolean formsIslands(Terrain land) {
    return true;
  }

  /**
   * Returns whether players move the pirate, as they do by default. If not, it stays on the frame
   * unless the scenario's rules put {@link Seafarers#PIRATE} somewhere.
   */
  public boolean playersMovePirate() {
    return true;
  }

  /**
   * Returns the scenario's own map for so many players, as the header of a record that spells out
   * the board and names this variant with the map's settings. By default there is none, and a game
   * must spell out its board.
   */
  protected Optional<String> map(int players) {
    return Optional.empty();
  }

  /** Deals what the scenario's own map leaves to chance on the board: by default nothing. */
  protected Board dealBoard(Board map, int players, RandomGenerator random) {
    return map;
  }

  /** Deals what the scenario's own map leaves to chance in its settings: by default nothing. */
  protected Settings dealSettings(Settings map, RandomGenerator random) {
    return map;
  }

  /** Changes the components, after the shared rules have. The default changes nothing. */
  public void equip(Equipment box) {}

  /**
   * Changes the rules, after the shared ones are defined. The default changes nothing.
   *
   * @throws IllegalArgumentException if the scenario cannot be played on this board with these
   *     settings
   */
  public void define(Rules rules, Settings settings, Chart chart) {}

  final OwnMap ownMap(int players, VariantFactory factory) {
    return maps.computeIfAbsent(
        players,
        count ->
            OwnMap.read(
                map(count)
                    .orElseThrow(
                        () ->
                            new IllegalArgumentException(
                                title + " has no map of its own: spell out a board")),
                factory));
  }

  @Override
  public final String toString() {
    return name;
  }
}
