package io.github.catanengine.variants.seafarers;

import com.google.common.collect.ImmutableList;
import java.util.List;

/** The nine scenarios of the book. */
public final class Scenarios {
  /** {@code new-shores}: from one large island to the small ones around it. */
  public static final Scenario NEW_SHORES = new NewShores();

  /** {@code four-islands}: from one or two home islands to the others. */
  public static final Scenario FOUR_ISLANDS = new FourIslands();

  /** {@code fog-islands}: see {@link FogIslands}. */
  public static final Scenario FOG_ISLANDS = new FogIslands();

  /** {@code through-the-desert}: the land beyond a belt of deserts counts as another island. */
  public static final Scenario THROUGH_THE_DESERT = new ThroughTheDesert();

  /** {@code forgotten-tribe}: see {@link ForgottenTribe}. */
  public static final Scenario FORGOTTEN_TRIBE = new ForgottenTribe();

  /** {@code cloth}: see {@link Cloth}. */
  public static final Scenario CLOTH = new Cloth();

  /** {@code pirate-islands}: see {@link PirateIslands}. */
  public static final Scenario PIRATE_ISLANDS = new PirateIslands();

  /** {@code wonders}: see {@link Wonders}. */
  public static final Scenario WONDERS = new Wonders();

  /** {@code new-world}: see {@link NewWorld}. */
  public static final Scenario NEW_WORLD = new NewWorld();

  /** All nine, in the book's order. */
  public static final List<Scenario> ALL =
      ImmutableList.of(
          NEW_SHORES,
          FOUR_ISLANDS,
          FOG_ISLANDS,
          THROUGH_THE_DESERT,
          FORGOTTEN_TRIBE,
          CLOTH,
          PIRATE_ISLANDS,
          WONDERS,
          NEW_WORLD);

  private Scenarios() {}
}
