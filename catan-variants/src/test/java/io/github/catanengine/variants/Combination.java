package io.github.catanengine.variants;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.board.Board;
import io.github.catanengine.spi.Variant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/**
 * Shipped variants that can be played together.
 *
 * @param board a Seafarers map, spelled out where the variants would not let the scenario bring it
 */
public record Combination(List<Variant> variants, Optional<Board> board) {
  /** Each scenario, Cities &amp; Knights, and each scenario that takes Cities &amp; Knights. */
  public static final ImmutableList<String> EXPANSIONS =
      ImmutableList.of(
          "seafarers scenario=new-shores",
          "seafarers scenario=four-islands",
          "seafarers scenario=fog-islands",
          "seafarers scenario=through-the-desert",
          "seafarers scenario=forgotten-tribe",
          "seafarers scenario=cloth",
          "seafarers scenario=pirate-islands",
          "seafarers scenario=wonders",
          "seafarers scenario=new-world",
          "cities-and-knights",
          "cities-and-knights + seafarers scenario=new-shores",
          "cities-and-knights + seafarers scenario=four-islands",
          "cities-and-knights + seafarers scenario=fog-islands",
          "cities-and-knights + seafarers scenario=through-the-desert",
          "cities-and-knights + seafarers scenario=wonders",
          "cities-and-knights + seafarers scenario=new-world");

  /** The other variants, and the settings to play each with. */
  public static final ImmutableMap<String, List<String>> SMALL =
      ImmutableMap.of(
          "soccer-field", List.of("", "goals=NE distance=field-only", "goals=NW spectator-city=1"),
          "five-six", List.of("", "turns=special-build"),
          "friendly-robber", List.of("", "protects=opponents"),
          "harbormaster", List.of(""),
          "no-early-sevens", List.of("", "rounds=0", "rounds=30"),
          "dice-deck", List.of("", "left=0", "left=35"),
          "supply", List.of("roads=25 settlements=7 cities=6 bank=30", "bank=8", "seats=5"));

  /**
   * Puts some of {@link #SMALL}, with settings drawn at random, beside one of {@link #EXPANSIONS}
   * or the empty text.
   */
  public static Combination of(String expansions, Set<String> small, RandomGenerator random) {
    List<Variant> variants = new ArrayList<>();
    Optional<Board> board = Optional.empty();
    if (!expansions.isEmpty()) {
      GameConfig config = Games.config(4, expansions, random.nextLong());
      if (small.contains("five-six") && expansions.contains("seafarers")) {
        config = GameState.start(config).config();
        board = config.customBoard();
      }
      variants.addAll(config.variants());
    }
    for (String name : small) {
      List<String> settings = SMALL.get(name);
      variants.add(
          Games.VARIANTS.parse(name + " " + settings.get(random.nextInt(settings.size()))));
    }
    return new Combination(variants, board);
  }

  /** Draws each small variant that the expansions take with a chance of one in three. */
  public static Combination around(String expansions, RandomGenerator random) {
    Set<String> small = new LinkedHashSet<>();
    for (String name : SMALL.keySet()) {
      if (random.nextInt(3) == 2) {
        small.add(name);
      }
    }
    if (expansions.contains("pirate-islands")) {
      // Its map has four bases.
      small.remove("five-six");
    }
    return of(expansions, small, random);
  }

  /** Returns whether one of the variants has a name. */
  public boolean has(String name) {
    return variants.stream().anyMatch(variant -> variant.name().equals(name));
  }
}
