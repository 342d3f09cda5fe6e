package io.github.catanengine.internal.hidden;

import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.rules.GameReader;
import io.github.catanengine.internal.ruleset.AddedState;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.state.Identity;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * What one viewer knows of a game.
 *
 * <p>It holds a <em>stand-in</em>: a whole state in which everything unknown has been dealt afresh
 * in one fixed way. The stand-in depends on the viewer's knowledge alone, so nothing computed from
 * it can give a secret away.
 */
public final class Knowledge {
  private final int viewer;
  private final int openSeats;
  private final State standIn;
  private final Object[] seenStates;

  private Knowledge(int viewer, int openSeats, State standIn, Object[] seenStates) {
    this.viewer = viewer;
    this.openSeats = openSeats;
    this.standIn = standIn;
    this.seenStates = seenStates;
  }

  /** Returns what a seat, or an onlooker as NOBODY, knows of a state that never changes. */
  public static Knowledge of(State frozen, int viewer) {
    AddedState<?>[] states = frozen.rules().hooks.states;
    Optional<Player> player = Seats.player(frozen.rules(), viewer);
    Object[] seen = new Object[states.length];
    Arrays.setAll(seen, slot -> states[slot].redact(frozen.variantStates(), player));
    return of(frozen, viewer, Sight.of(frozen, viewer), seen);
  }

  /**
   * Returns the knowledge of any state that fits it, with the variants' states already redacted.
   */
  public static Knowledge of(State frozen, int viewer, int openSeats, Object[] seenStates) {
    State standIn = State.copyOf(frozen);
    Knowledge knowledge = new Knowledge(viewer, openSeats, standIn, seenStates);
    FaceDown.sort(standIn);
    knowledge.dealHandsInOrder(standIn);
    knowledge.dealDevelopmentInOrder(standIn);
    Secrets.forgetSeed(standIn);
    RandomGenerator fixed = SeededRandom.of(0, "stand-in");
    knowledge.sampleVariantStates(standIn, fixed);
    if (Dealer.keepsInvariants(standIn)) {
      return knowledge;
    }
    State sound = Dealer.sample(knowledge, fixed);
    Secrets.forgetSeed(sound);
    return new Knowledge(viewer, openSeats, sound, seenStates);
  }

  private void dealHandsInOrder(State s) {
    long unseen = 0;
    for (int seat = 0; seat < s.rules().seats; seat++) {
      unseen += sees(seat) ? 0 : s.hand(seat);
    }
    for (int seat = 0; seat < s.rules().seats; seat++) {
      if (!sees(seat)) {
        Secrets.setHand(s, seat, s.rules().box.cardLanes.first(unseen, s.handSize(seat)));
        unseen -= s.hand(seat);
      }
    }
  }

  /** After a win the victory point cards are shown, and stay where they are. */
  private void dealDevelopmentInOrder(State s) {
    Lanes lanes = s.rules().box.deckLanes;
    int[] sizes = new int[s.rules().seats];
    for (int seat = 0; seat < sizes.length; seat++) {
      if (!sees(seat)) {
        long shown = shown(s, s.development(seat));
        sizes[seat] = lanes.size(s.development(seat) - shown);
        Secrets.setDevelopment(s, seat, shown);
      }
    }
    for (int seat = 0; seat < sizes.length; seat++) {
      Secrets.setDevelopment(
          s, seat, s.development(seat) + lanes.first(s.deck() - shown(s, s.deck()), sizes[seat]));
    }
    if (!sees(s.current())) {
      Secrets.setBought(s, lanes.first(s.development(s.current()), lanes.size(s.bought())));
    }
  }

  private static long shown(State s, long cards) {
    return s.isOver() ? s.rules().box.deckLanes.only(cards, Box.VICTORY_POINT) : 0;
  }

  /** Returns the viewer's seat, or NOBODY for an onlooker. */
  public int viewer() {
    return viewer;
  }

  /** Returns the seats whose cards the viewer sees. */
  public int openSeats() {
    return openSeats;
  }

  public boolean sees(int seat) {
    return Seats.has(openSeats, seat);
  }

  public Optional<Player> player() {
    return Seats.player(standIn.rules(), viewer);
  }

  /** Returns the stand-in, which must never be changed. */
  public State standIn() {
    return standIn;
  }

  /** Returns the variants' states as the viewer sees them, in an array that is never changed. */
  public Object[] seenStates() {
    return seenStates;
  }

  /** Gives a state whose cards are dealt the variants' states that their samplers invent. */
  void sampleVariantStates(State dealt, RandomGenerator random) {
    AddedState<?>[] states = dealt.rules().hooks.states;
    if (states.length > 0) {
      Secrets.setVariantStates(dealt, seenStates);
      Object[] sampled = new Object[states.length];
      Arrays.setAll(sampled, slot -> states[slot].sample(GameReader.of(dealt), seenStates, random));
      Secrets.setVariantStates(dealt, sampled);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Knowledge that
        && viewer == that.viewer
        && openSeats == that.openSeats
        && Identity.areEqual(standIn, that.standIn)
        && Arrays.equals(seenStates, that.seenStates);
  }

  @Override
  public int hashCode() {
    return 31 * Identity.hash(standIn) + viewer;
  }
}
