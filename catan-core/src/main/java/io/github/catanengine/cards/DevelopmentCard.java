package io.github.catanengine.cards;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A kind of card in the development deck. Variants may add kinds. Kinds are equal by name. */
public final class DevelopmentCard {
  /** Moves the robber, and counts for Largest Army. */
  public static final DevelopmentCard KNIGHT = named("knight");

  /** Worth a point, and never played. */
  public static final DevelopmentCard VICTORY_POINT = named("victory-point");

  /** Places two free roads. */
  public static final DevelopmentCard ROAD_BUILDING = named("road-building");

  /** Takes two resources from the bank. */
  public static final DevelopmentCard YEAR_OF_PLENTY = named("year-of-plenty");

  /** Takes all cards of one resource from the opponents. */
  public static final DevelopmentCard MONOPOLY = named("monopoly");

  /** The five kinds of the base game. */
  public static final List<DevelopmentCard> BASE =
      ImmutableList.of(KNIGHT, VICTORY_POINT, ROAD_BUILDING, YEAR_OF_PLENTY, MONOPOLY);

  private final String name;
  private final Outcome outcome;

  private DevelopmentCard(String name) {
    this.name = Words.checkName(name);
    this.outcome = Outcome.named(name);
  }

  /**
   * Returns the kind of that name.
   *
   * @throws IllegalArgumentException unless the name is lower-case words joined by hyphens
   */
  public static DevelopmentCard named(String name) {
    return new DevelopmentCard(name);
  }

  /** Returns the name that records use. */
  public String name() {
    return name;
  }

  /** Returns the outcome of a purchase that draws this card. */
  public Outcome outcome() {
    return outcome;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DevelopmentCard that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
