package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.rules.Flaw.Part;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Dice;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * Judges a state that was put together from outside, by what holds between any two actions.
 *
 * <p>A variant with actions or reactions is handed the table, and may then put any piece anywhere
 * or demand anything at any time. Rules that it could override are judged only in games without
 * one. As in a position, roads need not connect.
 */
public final class Soundness {
  private final State s;
  private final Ruleset rules;
  private final int openSeats;
  private final boolean strict;
  private final List<Flaw> flaws = new ArrayList<>();

  private Soundness(State s, int openSeats) {
    this.s = s;
    this.rules = s.rules();
    this.openSeats = openSeats;
    this.strict = rules.hooks.actions.length == 0 && rules.hooks.reactions.length == 0;
  }

  /**
   * Returns the first flaw of a state whose cards and pieces add up.
   *
   * @param openSeats the seats whose hidden cards are the true ones
   */
  public static Optional<Flaw> check(State s, int openSeats) {
    Soundness judge = new Soundness(s, openSeats);
    List<Runnable> checks =
        List.of(
            judge::stage,
            judge::setUp,
            judge::turn,
            judge::cards,
            judge::board,
            judge::awards,
            judge::offers,
            judge::winner,
            judge::somebodyCanAct);
    // Later checks rely on the earlier ones.
    for (int i = 0; i < checks.size() && judge.flaws.isEmpty(); i++) {
      checks.get(i).run();
    }
    return judge.flaws.stream().findFirst();
  }

  private void require(boolean holds, Part part, String reason) {
    require(holds, part, 0, reason);
  }

  private void require(boolean holds, Part part, int index, String reason) {
    if (!holds) {
      flaws.add(new Flaw(part, index, reason));
    }
  }

  private void stage() {
    int stages =
        (s.contenders() != 0 ? 1 : 0) + (s.draftNumber() != 0 ? 1 : 0) + (s.isSettingUp() ? 0 : 1);
    require(
        stages == 1,
        Part.TURN,
        "a game is either rolling for who starts, in the draft, or in a turn from 1 up");
    if (s.contenders() != 0) {
      boolean inOrder = Seats.has(s.contenders(), s.current()) && !Seats.isOne(s.contenders());
      for (int seat = 0; seat < rules.seats; seat++) {
        inOrder &=
            (s.openingRoll(seat) != 0) == (Seats.has(s.contenders(), seat) && seat < s.current());
      }
      require(
          inOrder,
          Part.CONTENDERS,
          "two or more players roll in seating order, and those before the player on turn have a total");
      require(
          rules.options.firstPlayer() == Options.FirstPlayer.ROLL,
          Part.CONTENDERS,
          "nobody rolls for who starts in this game");
    } else if (s.draftNumber() != 0) {
      require(rules.options.setup() == Options.Setup.DRAFT, Part.DRAFT, "this game has no draft");
      int due = drafter(s.draftNumber());
      require(due == s.current(), Part.DRAFT, "that placement is " + s.player(due) + "'s");
    }
  }

  private int drafter(int placement) {
    return (s.roller() + Math.min(placement - 1, 2 * rules.seats - placement)) % rules.seats;
  }

  private void setUp() {
    if (!s.isSettingUp()) {
      return;
    }
    // Throws if the board is too small to finish on.
    SetUp.begin(new State(rules, OptionalLong.empty()));
    require(
        !s.hasRolled() && !s.hasTurnEnded() && s.lastRoll() == State.NONE && isRegular(),
        Part.TURN,
        "no turn is taken during the set-up");
    require(!s.isOver(), Part.WINNER, "nobody wins during the set-up");
    if (!strict) {
      return;
    }
    boolean settled = s.draftCorner() != State.NONE;
    require(
        settled
            ? s.freeRoads() == 1 && s.pieces().has(s.current(), Box.SETTLEMENT, s.draftCorner())
            : s.freeRoads() == 0,
        Part.DRAFT,
        "a starting settlement of the player on turn, and nothing else, brings one free road");
    int[] placed = new int[rules.seats];
    for (int placement = 1; placement < s.draftNumber() + (settled ? 1 : 0); placement++) {
      placed[drafter(placement)]++;
    }
    for (int seat = 0; seat < rules.seats; seat++) {
      require(
          built(seat, Box.SETTLEMENT) == placed[seat]
              && built(seat, Box.ROAD) <= placed[seat]
              && built(seat, Box.CITY) == 0,
          Part.PIECES,
          s.player(seat)
              + " has so far placed "
              + Words.count(placed[seat], "settlement")
              + ", with a road each");
      require(
          s.development(seat) == 0
              && s.played(seat) == 0
              && s.handSize(seat) <= (placed[seat] == 2 ? 3 : 0),
          Part.PLAYER,
          seat,
          "the set-up gives no cards but those of the second settlement");
    }
  }

  private int built(int seat, int piece) {
    return rules.box.supply(piece) - s.pieces().left(seat, piece);
  }

  private boolean isRegular() {
    return TurnChanges.turn(s).equals(Turn.regular(s.player(s.current())));
  }

  private void turn() {
    require(
        isRegular() || rules.hooks.nextTurns.length > 0,
        Part.TURN,
        "this game has only regular turns");
    require(
        s.isSettingUp() || s.isExtraTurn() || s.roller() == s.current(),
        Part.TURN,
        "in a regular turn the roller is the player on turn");
    require(s.hasRolled() || !s.isExtraTurn(), Part.TURN, "an extra turn counts as rolled");
    require(
        !s.hasPurchased() || rules.options.phases() == Options.Phases.SEPARATE,
        Part.TURN,
        "trading ends early only with separate phases");
    require(
        !s.hasPlayedCard() || s.played(s.current()) != 0,
        Part.TURN,
        "the player on turn has played no card");
    boolean heldUp =
        (s.interruptions() | s.debtors() | s.freeRoads()) != 0 || s.isRobberDue() || s.isOver();
    require(
        heldUp || (!s.hasTurnEnded() && s.draftCorner() == State.NONE),
        Part.TURN,
        "the turn is done and nothing is owed in it, so the next would have begun");
    if (strict) {
      require(!s.hasTurnEnded(), Part.TURN, "a turn cannot end while something is owed in it");
      require(
          s.hasRolled() || (!s.hasPurchased() && s.bought() == 0),
          Part.TURN,
          "nothing is bought before the roll");
      require(
          !s.isRobberDue() || rolledSeven() || justPlayed(Box.KNIGHT),
          Part.TURN,
          "the robber moves only after a 7 or a knight");
      require(
          s.freeRoads() == 0
              || s.isSettingUp()
              || (s.freeRoads() <= 2 && justPlayed(Box.ROAD_BUILDING) && !s.isRobberDue()),
          Part.TURN,
          "only Road Building gives free roads, two at most");
    }
  }

  private boolean rolledSeven() {
    return s.hasRolled() && s.lastRoll() != State.NONE && Dice.total(s.lastRoll()) == 7;
  }

  private boolean justPlayed(int kind) {
    return s.hasPlayedCard() && rules.box.deckLanes.count(s.played(s.current()), kind) > 0;
  }

  private void cards() {
    for (int seat = 0; seat < rules.seats; seat++) {
      int owed = s.discardsOwed(seat);
      require(
          owed <= s.handSize(seat) / (strict ? 2 : 1),
          Part.DISCARDS,
          seat,
          s.player(seat) + " cannot owe " + owed + " of " + Words.count(s.handSize(seat), "card"));
      if (strict) {
        require(
            owed == 0 || (rolledSeven() && s.isRobberDue()),
            Part.DISCARDS,
            seat,
            "discards are owed only between a 7 and the robber's move");
        require(
            rules.box.deckLanes.count(s.played(seat), Box.VICTORY_POINT) == 0,
            Part.PLAYED,
            seat,
            "victory point cards are never played");
      }
    }
  }

  private void board() {
    for (int place = 0; strict && place < rules.places.size(); place++) {
      if (!s.pieces().isFree(place)) {
        site(place);
      }
    }
    require(
        !strict || rules.hooks.robberHexes.length > 0 || rules.layout.isLand(s.robber()),
        Part.ROBBER,
        "the robber stays on land");
    State recounted = s.detachedCopy();
    LongestRoad.recountAll(recounted);
    for (int seat = 0; seat < rules.seats; seat++) {
      int length = recounted.pieces().roadLength(seat);
      require(
          length == s.pieces().roadLength(seat),
          Part.ROAD_LENGTH,
          seat,
          s.player(seat) + "'s longest trail is " + length);
    }
  }

  private void site(int place) {
    boolean building = s.pieces().hasBuilding(place);
    if ((building || s.pieces().kind(place) == Box.ROAD)
        && !rules.layout.touchesLand(place)
        && !mayBeWaived(Refusal.Code.NOT_ON_LAND, place)) {
      flaws.add(new Flaw(Part.PIECE, place, s.pieces().describe(rules, place) + " is not on land"));
    }
    for (int neighbor : building ? rules.places.neighbors(place) : new int[0]) {
      if (s.pieces().hasBuilding(neighbor)
          && !mayBeWaived(Refusal.Code.DISTANCE_RULE, place)
          && !mayBeWaived(Refusal.Code.DISTANCE_RULE, neighbor)) {
        flaws.add(
            new Flaw(
                Part.PIECE,
                place,
                s.pieces().describe(rules, place)
                    + " breaks the distance rule: it is next to "
                    + s.pieces().describe(rules, neighbor)));
      }
    }
  }

  /** A waiver's own test is not asked: it may have held when the piece was built. */
  private boolean mayBeWaived(Refusal.Code rule, int place) {
    return Arrays.stream(rules.hooks.waivers)
        .anyMatch(waiver -> waiver.rule().equals(rule) && waiver.places().get(place));
  }

  private void awards() {
    for (int number = 0; number < rules.hooks.awards.size(); number++) {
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
        flaws.add(new Flaw(Part.AWARD, award, who + "; qualified and unbeaten: " + leaders));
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
    Cards hidden = Cards.none();
    for (int seat = 0; seat < rules.seats; seat++) {
      hidden = Seats.has(openSeats, seat) ? hidden : hidden.plus(box.unpack(s.hand(seat)));
    }
    for (int index = 0; index < s.offers().size(); index++) {
      OpenOffer offer = s.offers().get(index);
      int seat = offer.player().seat();
      int awaited = Seats.of(rules, offer.awaited());
      require(
          rules.options.playerTrades()
              && Turns.isAtLeisure(s)
              && s.allows(Turn.Right.PLAYER_TRADE)
              && !s.hasPurchased(),
          Part.OFFER,
          index,
          "players cannot trade now");
      require(
          seat == s.current()
              ? !offer.isToSeveral() || rules.seats > 2
              : !offer.isToSeveral() && awaited == Seats.of(s.current()),
          Part.OFFER,
          index,
          "the player on turn addresses opponents, and anybody else the player on turn");
      require(
          offer.awaited().equals(Seats.players(rules, awaited, seat)),
          Part.OFFER,
          index,
          "the addressees are listed clockwise from the maker");
      require(
          !offer.gives().isEmpty()
              && !offer.wants().isEmpty()
              && Collections.disjoint(offer.gives().kinds(), offer.wants().kinds()),
          Part.OFFER,
          index,
          "both sides of a trade give something, and no resource is on both");
      boolean open = Seats.has(openSeats, seat);
      boolean payable =
          (open ? box.unpack(s.hand(seat)) : hidden).contains(offer.gives())
              && offer.gives().size() <= s.handSize(seat);
      require(payable, Part.OFFER, index, offer.player() + " does not hold " + offer.gives());
      hidden = payable && !open ? hidden.minus(offer.gives()) : hidden;
    }
  }

  private void winner() {
    int seat = s.current();
    boolean whole = openSeats == Seats.all(rules.seats);
    if (s.isOver()) {
      // A variant's points may change with the win itself.
      Hooks hooks = rules.hooks;
      boolean fixed = strict && hooks.points.length + hooks.hiddenPoints.length == 0;
      require(
          !fixed || heldJustNow(Scoring::isWinning),
          Part.WINNER,
          s.player(seat) + " has not reached the winning score");
    } else {
      boolean known = whole || (Seats.has(openSeats, seat) && rules.hooks.hiddenPoints.length == 0);
      require(
          heldJustNow(
              then ->
                  !Scoring.isWinning(then)
                      || (!known
                          && Scoring.visiblePoints(then, seat) < Scoring.target(then, seat))),
          Part.WINNER,
          s.player(seat) + " is on turn with the winning score, and so has won");
    }
  }

  private void somebodyCanAct() {
    // What a variant lets others do may depend on their hidden cards.
    boolean known = !rules.hasVariants || openSeats == Seats.all(rules.seats);
    require(!known || !isStuck(s), Part.PHASE, "nobody can act in it");
  }

  static boolean isStuck(State s) {
    Moves moves = new Moves(0);
    for (int seat = 0; seat < s.rules().seats && moves.size() == 0; seat++) {
      Legality.list(s, seat, moves);
    }
    return moves.size() == 0
        && !s.isOver()
        && Arrays.stream(s.rules().hooks.actions)
            .noneMatch(added -> added.moves() == 0 && added.isAllowedDuring(s.phase()));
  }
}
