package io.github.catanengine.model;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.internal.text.Words;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.immutables.value.Value;

/**
 * The choices that the base rules leave to the table. Immutable, and equal by value.
 *
 * <p>Each option has a key and values in words, as records and the command line spell them: see
 * {@link #with(String, String)}. Only this library extends the class.
 */
@Value.Immutable
@ValueStyle.FromDefaults
public abstract class Options {
  private static final ImmutableList<String> KEYS =
      ImmutableList.of(
          "victory-points",
          "discard-limit",
          "first-player",
          "setup",
          "phases",
          "steal",
          "player-trades");

  /** Who starts. */
  public enum FirstPlayer {
    /** The highest roll. */
    ROLL,
    /** The first seat. */
    LISTED
  }

  /** How the starting pieces are placed. */
  public enum Setup {
    /** By the players, there and back. */
    DRAFT,
    /** As the rulebook shows for the beginner board. */
    BEGINNER
  }

  /** Whether trading may follow building. */
  public enum Phases {
    /** Trade and build in any order. */
    COMBINED,
    /** The first purchase ends the turn's trading. */
    SEPARATE
  }

  /** Whether the robber must rob. */
  public enum Steal {
    /** An opponent on the hex must be picked. */
    REQUIRED,
    /** The mover may pick nobody. */
    OPTIONAL
  }

  Options() {}

  /** Returns the official rules. */
  public static Options standard() {
    return ImmutableOptions.of();
  }

  /** Returns the score that wins, before variants change it. The default is 10. */
  @Value.Default
  public int victoryPoints() {
    return 10;
  }

  /** Returns the most cards that are safe on a 7. The default is 7. */
  @Value.Default
  public int discardLimit() {
    return 7;
  }

  /** Returns who starts. The default is the highest roll. */
  @Value.Default
  public FirstPlayer firstPlayer() {
    return FirstPlayer.ROLL;
  }

  /** Returns how the starting pieces are placed. The default is the draft. */
  @Value.Default
  public Setup setup() {
    return Setup.DRAFT;
  }

  /** Returns whether trading may follow building. By default it may. */
  @Value.Default
  public Phases phases() {
    return Phases.COMBINED;
  }

  /** Returns whether the robber must rob. By default it must. */
  @Value.Default
  public Steal steal() {
    return Steal.REQUIRED;
  }

  /** Returns whether players may trade with each other. By default they may. */
  @Value.Default
  public boolean playerTrades() {
    return true;
  }

  /**
   * Returns these options with another winning score.
   *
   * @throws IllegalArgumentException unless it is from 3 to 99
   */
  public abstract Options withVictoryPoints(int points);

  /**
   * Returns these options with another discard limit.
   *
   * @throws IllegalArgumentException unless it is 1 or more
   */
  public abstract Options withDiscardLimit(int limit);

  /** Returns these options with another way to pick who starts. */
  public abstract Options withFirstPlayer(FirstPlayer firstPlayer);

  /** Returns these options with another set-up. */
  public abstract Options withSetup(Setup setup);

  /** Returns these options with the phases combined or separate. */
  public abstract Options withPhases(Phases phases);

  /** Returns these options with stealing required or optional. */
  public abstract Options withSteal(Steal steal);

  /** Returns these options with player trades on or off. */
  public abstract Options withPlayerTrades(boolean on);

  /**
   * Returns these options with one set in words, in any letter case: {@code victory-points=10},
   * {@code discard-limit=7}, {@code first-player=roll|listed}, {@code setup=draft|beginner}, {@code
   * phases=combined|separate}, {@code steal=required|optional} or {@code player-trades=on|off}.
   *
   * @throws IllegalArgumentException for another key or value; the message lists the valid ones
   */
  public final Options with(String key, String value) {
    String known = Choices.word("option", key, KEYS);
    return switch (known) {
      case "victory-points" -> withVictoryPoints(Choices.number(known, value, 3, 99));
      case "discard-limit" -> withDiscardLimit(Choices.number(known, value, 1, Integer.MAX_VALUE));
      case "first-player" -> withFirstPlayer(Choices.constant(known, value, FirstPlayer.class));
      case "setup" -> withSetup(Choices.constant(known, value, Setup.class));
      case "phases" -> withPhases(Choices.constant(known, value, Phases.class));
      case "steal" -> withSteal(Choices.constant(known, value, Steal.class));
      default -> withPlayerTrades(Choices.word(known, value, List.of("on", "off")).equals("on"));
    };
  }

  /** Returns every option in the words that {@link #with(String, String)} takes, in that order. */
  public final Map<String, String> toMap() {
    Iterator<String> values =
        List.of(
                Integer.toString(victoryPoints()),
                Integer.toString(discardLimit()),
                Words.of(firstPlayer()),
                Words.of(setup()),
                Words.of(phases()),
                Words.of(steal()),
                playerTrades() ? "on" : "off")
            .iterator();
    return Maps.toMap(KEYS, key -> values.next());
  }

  @Value.Check
  void check() {
    checkArgument(
        victoryPoints() >= 3 && victoryPoints() <= 99,
        "victory-points is from 3 to 99, not %s",
        victoryPoints());
    checkArgument(discardLimit() >= 1, "discard-limit is 1 or more, not %s", discardLimit());
  }
}
