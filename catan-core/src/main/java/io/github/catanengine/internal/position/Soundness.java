package io.github.catanengine.internal.position;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.events.AwardChanged;
import io.github.catanengine.events.DiscardRequired;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.GameWon;
import io.github.catanengine.events.OfferClosed;
import io.github.catanengine.events.PhaseChanged;
import io.github.catanengine.events.VictoryCardsRevealed;
import io.github.catanengine.internal.position.Flaw.Part;
import io.github.catanengine.internal.rules.AddedRule;
import io.github.catanengine.internal.rules.Awards;
import io.github.catanengine.internal.rules.GameReader;
import io.github.catanengine.internal.rules.LegalMoves;
import io.github.catanengine.internal.rules.LongestRoad;
import io.github.catanengine.internal.rules.PlayerTrading;
import io.github.catanengine.internal.rules.Scoring;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.SeatChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Turn;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Judges a state that was put together from outside, by what holds between any two actions.
 *
 * <p>A variant with actions or reactions is handed the table, and may then put any piece anywhere
 * or demand anything at any time. Rules that it could override are judged only in games without
 * one. Where pieces stand is judged by {@link Misplacement}.
 */
public final class Soundness {
  private static final ImmutableList<Class<? extends Event>> AFTER_A_WIN =
      ImmutableList.of(
          OfferClosed.class,
          VictoryCardsRevealed.class,
          GameWon.class,
          PhaseChanged.class,
          AwardChanged.class,
          DiscardRequired.class);

  private final State s;
  private final Ruleset rules;
  private final int openSeats;
  private final boolean strict;
  private final Flaws flaws = new Flaws();

  private Soundness(State s, int openSeats) {
    this.s = s;
    this.rules = s.rules();
    this.openSeats = openSeats;
    this.strict = !variantsMayOverride(rules);
  }

  /** Returns whether a variant of the game is ever handed the table. */
  public static boolean variantsMayOverride(Ruleset rules) {
    return rules.hooks.handsOverTable;
  }

  /**
   * Returns the first flaw of a state whose cards and pieces add up.
   *
   * @param openSeats the seats whose hidden cards are the true ones
   */
  public static Optional<Flaw> check(State s, int openSeats) {
    Soundness judge = new Soundness(s, openSeats);
    CourseSoundness course = new CourseSoundness(s, judge.flaws);
    List<Runnable> checks =
        List.of(
            course::resignations,
            course::stage,
            course::sequence,
            course::setUp,
            course::turn,
            course::cards,
            judge::board,
            judge::awards,
            judge::offers,
            judge::invariants,
            judge::winner,
            judge::somebodyCanAct);
    // Later checks rely on the earlier ones.
    for (int i = 0; i < checks.size() && judge.flaws.first().isEmpty(); i++) {
      checks.get(i).run();
    }
    return judge.flaws.first();
  }

  /** Returns in words the first of the variants' invariants that does not hold, if any. */
  public static Optional<String> brokenInvariant(State s) {
    return Arrays.stream(s.rules().hooks.invariants)
        .filter(invariant -> !invariant.holds().test(code -> code.test(GameReader.of(s))))
        .map(Hooks.Invariant::fact)
        .findFirst();
  }

  /** In a view, a fact about hidden cards may hold though no deal has been found to show it. */
  private void invariants() {
    boolean whole = openSeats == Seats.all(rules.seats);
    for (Hooks.Invariant invariant : rules.hooks.invariants) {
      CardWatch watch = new CardWatch(GameReader.of(s));
      boolean holds = invariant.holds().test(code -> code.test(watch.game()));
      flaws.require(
          holds || (!whole && watch.sawCards()),
          Part.INVARIANT,
          "it is not so that " + invariant.fact());
    }
  }

  private void board() {
    flaws.require(
        !strict
            || rules.hooks.robberHexes.length > 0
            || s.robber() == rules.places.hexes
            || s.layout().isLand(s.robber()),
        Part.ROBBER,
        "the robber stays on land");
    State recounted = s.detachedCopy();
    LongestRoad.recountAll(recounted);
    for (int seat = 0; seat < rules.owners; seat++) {
      int length = recounted.pieces().roadLength(seat);
      flaws.require(
          length == s.pieces().roadLength(seat),
          Part.ROAD_LENGTH,
          seat,
          s.player(seat) + "'s longest trail is " + length);
    }
  }

  private void awards() {
    for (int number = 0; number < rules.hooks.awards.size() && !Awards.areHeld(s); number++) {
      int award = number;
      int holder = s.pieces().holder(award);
      boolean base = award == rules.longestRoad || award == rules.largestArmy;
      boolean fits =
          base
              ? mayHold(s, award, holder)
              : s.isOver() || heldJustNow(then -> mayHold(then, award, holder));
      if (!fits) {
        String leaders = Words.list(Seats.players(rules, Awards.leaders(s, award), 0));
        String who =
            holder == Seats.NOBODY ? "it cannot be unheld" : s.player(holder) + " cannot hold it";
        flaws.add(Part.AWARD, award, who + "; qualified and unbeaten: " + leaders);
      }
    }
  }

  private static boolean mayHold(State s, int award, int holder) {
    int leaders = Awards.leaders(s, award);
    return holder == Seats.NOBODY ? !Seats.isOne(leaders) : Seats.has(leaders, holder);
  }

  /**
   * Returns whether something holds, or could have when the rules last looked. That was before the
   * phase was announced, and what a variant counts may depend on the phase.
   */
  private boolean heldJustNow(Predicate<State> fact) {
    if (fact.test(s)) {
      return true;
    }
    State then = s.detachedCopy();
    for (int phase = 0; phase < rules.hooks.phases.size(); phase++) {
      TurnChanges.await(then, phase, s.awaited(), s.actor());
      if (fact.test(then)) {
        return true;
      }
    }
    return false;
  }

  private void offers() {
    Box box = rules.box;
    boolean loosened = PlayerTrading.isLoosened(rules);
    Cards hidden = Cards.none();
    for (int seat = 0; seat < rules.seats; seat++) {
      hidden = Seats.has(openSeats, seat) ? hidden : hidden.plus(box.unpack(s.hand(seat)));
    }
    for (int index = 0; index < s.offers().size(); index++) {
      OpenOffer offer = s.offers().get(index);
      int seat = offer.player().seat();
      int awaited = Seats.of(rules, offer.awaited());
      flaws.require(
          PlayerTrading.isOpen(s)
              && (loosened || (rules.options.playerTrades() && s.allows(Turn.Right.PLAYER_TRADE))),
          Part.OFFER,
          index,
          "players cannot trade now");
      flaws.require(
          seat == s.current()
              ? !offer.isToSeveral() || rules.seats > 2
              : !offer.isToSeveral() && (loosened || awaited == Seats.of(s.current())),
          Part.OFFER,
          index,
          "the player on turn addresses opponents, and anybody else the player on turn");
      flaws.require(
          offer.awaited().equals(Seats.players(rules, awaited, seat)),
          Part.OFFER,
          index,
          "the addressees are listed clockwise from the maker");
      flaws.require(
          loosened
              || (!offer.gives().isEmpty()
                  && !offer.wants().isEmpty()
                  && Collections.disjoint(offer.gives().kinds(), offer.wants().kinds())),
          Part.OFFER,
          index,
          "both sides of a trade give something, and no resource is on both");
      boolean open = Seats.has(openSeats, seat);
      boolean payable =
          (open ? box.unpack(s.hand(seat)) : hidden).contains(offer.gives())
              && offer.gives().size() <= s.handSize(seat);
      flaws.require(payable, Part.OFFER, index, offer.player() + " does not hold " + offer.gives());
      hidden = payable && !open ? hidden.minus(offer.gives()) : hidden;
    }
  }

  private void winner() {
    int seat = s.current();
    boolean whole = openSeats == Seats.all(rules.seats);
    if (rules.hooks.winners.length > 0) {
      // A variant's win may rest on a moment that has passed, or on cards that a view lacks.
      flaws.require(
          s.isOver() || !whole || heldJustNow(then -> !Scoring.isWinning(then)),
          Part.WINNER,
          "by the variants' rules the game has been won");
    } else if (s.winners() == SeatChanges.remaining(s) && s.resigned() != 0) {
      flaws.require(Seats.isOne(s.winners()), Part.WINNER, "only the last player wins by default");
    } else if (s.isOver()) {
      flaws.require(s.winners() == Seats.of(seat), Part.WINNER, "only the player on turn can win");
      flaws.require(
          s.allows(Turn.Right.WIN) && mayHaveWon(),
          Part.WINNER,
          s.player(seat) + " has not reached the winning score");
    } else {
      boolean known = whole || (Seats.has(openSeats, seat) && rules.hooks.hiddenPoints.length == 0);
      flaws.require(
          heldJustNow(
              then ->
                  !Scoring.isWinning(then)
                      || (!known
                          && Scoring.visiblePoints(then, seat) < Scoring.target(then, seat))),
          Part.WINNER,
          s.player(seat) + " is on turn with the winning score, and so has won");
    }
  }

  /** The win itself may set off reactions, and change the variants' points and awards. */
  private boolean mayHaveWon() {
    Hooks hooks = rules.hooks;
    if (hooks.points.length + hooks.hiddenPoints.length > 0
        || Arrays.stream(hooks.reactions)
            .anyMatch(
                reaction -> AFTER_A_WIN.stream().anyMatch(reaction.type()::isAssignableFrom))) {
      return true;
    }
    int swing =
        Arrays.stream(hooks.contests).mapToInt(added -> Math.abs(added.award().points())).sum();
    return heldJustNow(
        then -> Scoring.points(then, s.current()) + swing >= Scoring.target(then, s.current()));
  }

  private void somebodyCanAct() {
    // What a variant lets others do may depend on their hidden cards.
    boolean known = !rules.hasVariants || openSeats == Seats.all(rules.seats);
    flaws.require(!known || !isStuck(s), Part.PHASE, "nobody can act in it");
  }

  static boolean isStuck(State s) {
    Moves moves = new Moves(0);
    for (int seat = 0; seat < s.rules().seats && moves.size() == 0; seat++) {
      LegalMoves.list(s, seat, moves);
    }
    return moves.size() == 0
        && !s.isOver()
        && s.rules().catalogue.addedVerbs().stream()
            .noneMatch(
                verb ->
                    s.rules().catalogue.numbering(verb).size() == 0
                        && ((AddedRule<?>) verb).isAllowedDuring(s.phase()));
  }
}
