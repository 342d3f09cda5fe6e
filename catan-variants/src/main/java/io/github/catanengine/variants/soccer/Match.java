package io.github.catanengine.variants.soccer;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.StateKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A match in progress, all of which is public. Immutable, and equal by value.
 *
 * <p>A <em>side</em> is a team, or an empty {@code Optional} for the visitors whom a lone team
 * plays.
 */
public final class Match {
  private static final Field<Match, List<Player>> TEAMS =
      Field.of("teams", Form.PLAYER.list(), Match::teams);
  private static final Field<Match, List<Player>> YET_TO_BET =
      Field.of("yetToBet", Form.PLAYER.list(), Match::yetToBet);
  private static final Field<Match, List<Bet>> BETS =
      Field.of("bets", Form.of(Bet.CODEC).list(), Match::bets);
  private static final Field<Match, List<BallKicked>> KICKS =
      Field.of("kicks", Form.of(BallKicked.CODEC).list(), Match::kicks);
  private static final Field<Match, List<Player>> PRIZES_OWED =
      Field.of("prizesOwed", Form.PLAYER.list(), Match::prizesOwed);
  static final Codec<Match> CODEC =
      Codec.of(
          "match",
          Match.class,
          List.of(TEAMS, YET_TO_BET, BETS, KICKS, PRIZES_OWED),
          Match::restore);
  private static final StateKey<Optional<Match>> KEY =
      StateKey.of("match", Form.of(CODEC).optional());

  private final List<Player> teams;
  private final List<Player> yetToBet;
  private final List<Bet> bets;
  private final List<BallKicked> kicks;
  private final List<Player> prizesOwed;

  private Match(
      List<Player> teams,
      List<Player> yetToBet,
      List<Bet> bets,
      List<BallKicked> kicks,
      List<Player> prizesOwed) {
    this.teams = teams;
    this.yetToBet = yetToBet;
    this.bets = bets;
    this.kicks = kicks;
    this.prizesOwed = prizesOwed;
  }

  /** Returns the match in progress, or nothing if there is none or the game has no soccer field. */
  public static Optional<Match> in(PublicGame game) {
    return Pitch.in(game).flatMap(pitch -> game.state(KEY));
  }

  /** Returns the match that must be in progress. */
  static Match of(PublicGame game) {
    return present(game.state(KEY));
  }

  /** Returns the one or two teams, clockwise from the player on turn. */
  public List<Player> teams() {
    return teams;
  }

  /** Returns the two sides, in the order in which they kick. */
  public List<Optional<Player>> sides() {
    return Sides.of(teams);
  }

  /** Returns the spectators who have yet to bet or pass, in that order. */
  public List<Player> yetToBet() {
    return yetToBet;
  }

  /** Returns the bets placed so far, in order. They stay listed after they have settled. */
  public List<Bet> bets() {
    return bets;
  }

  /**
   * Returns the kicks so far, in the order of the {@link #sides}. The second one decides the match.
   */
  public List<BallKicked> kicks() {
    return kicks;
  }

  /** Returns whether both sides have kicked and scored the same. */
  public boolean isDraw() {
    return kicks.size() == 2 && kicks.get(0).score() == kicks.get(1).score();
  }

  /**
   * Returns the teams that have yet to take a prize, in that order: none before the second kick.
   */
  public List<Player> prizesOwed() {
    return prizesOwed;
  }

  boolean hasSide(Optional<Player> side) {
    return side.isPresent() ? teams.contains(side.get()) : teams.size() == 1;
  }

  /** Returns who takes the next kick. A lone team takes both. */
  Player kicker() {
    return teams.get(kicks.size() % teams.size());
  }

  /** Returns the side for which the next kick counts. */
  Optional<Player> kickingSide() {
    return teams.size() == 1 && kicks.isEmpty() ? Optional.empty() : Optional.of(kicker());
  }

  /** Adds the match to a game's state, with the events that change it. */
  static void declare(Rules rules) {
    rules.publicState(KEY, Optional.empty());
    rules.pile(SoccerField.STAKES);
    rules
        .publicEvent(MatchStarted.CODEC)
        .changes(KEY, (none, started) -> Optional.of(start(started)));
    fold(rules, BetPlaced.CODEC, (match, placed) -> match.withBet(placed.bet()));
    fold(
        rules,
        BetDeclined.CODEC,
        (match, declined) -> match.withAnswer(declined.player(), match.bets));
    fold(rules, BallKicked.CODEC, Match::withKick);
    rules.publicEvent(MatchWon.CODEC);
    rules.publicEvent(MatchDrawn.CODEC);
    rules.publicEvent(BetSettled.CODEC);
    fold(rules, PrizeTaken.CODEC, (match, taken) -> match.withoutPrize(taken.player()));
    fold(rules, PrizeSkipped.CODEC, (match, skipped) -> match.withoutPrize(skipped.player()));
    rules.publicEvent(MatchEnded.CODEC).changes(KEY, (match, ended) -> Optional.empty());
  }

  private static <E extends Event> void fold(
      Rules rules, Codec<E> codec, BiFunction<Match, E, Match> change) {
    rules
        .publicEvent(codec)
        .changes(KEY, (match, event) -> Optional.of(change.apply(present(match), event)));
  }

  private static Match present(Optional<Match> match) {
    checkArgument(match.isPresent(), "no match is in progress");
    return match.get();
  }

  private static Match start(MatchStarted started) {
    return new Match(started.teams(), started.bettors(), List.of(), List.of(), List.of());
  }

  private Match withBet(Bet bet) {
    checkArgument(hasSide(bet.side()), "'%s' backs neither side of the match", bet);
    return withAnswer(bet.player(), plus(bets, bet));
  }

  private Match withAnswer(Player spectator, List<Bet> placed) {
    return new Match(teams, rest(yetToBet, spectator), placed, kicks, prizesOwed);
  }

  private Match withKick(BallKicked kick) {
    checkArgument(
        yetToBet.isEmpty() && kicks.size() < 2 && kick.side().equals(kickingSide()),
        "'%s' is not the match's next step",
        kick);
    return new Match(
        teams,
        yetToBet,
        bets,
        plus(kicks, kick),
        kicks.isEmpty() ? prizesOwed : unbeaten(kicks.get(0), kick));
  }

  /**
   * Returns the teams that earn a prize: the winner unless that is the visitors, and all in a draw.
   */
  private List<Player> unbeaten(BallKicked first, BallKicked second) {
    if (first.score() == second.score()) {
      return teams;
    }
    Optional<Player> winner = better(first, second).side();
    return winner.isPresent() ? List.of(winner.get()) : List.of();
  }

  static BallKicked better(BallKicked first, BallKicked second) {
    return first.score() > second.score() ? first : second;
  }

  private Match withoutPrize(Player team) {
    return new Match(teams, yetToBet, bets, kicks, rest(prizesOwed, team));
  }

  /** Returns those who still wait once the first has acted. */
  private static List<Player> rest(List<Player> waiting, Player first) {
    checkArgument(
        !waiting.isEmpty() && waiting.get(0).equals(first),
        "the match is not waiting for %s",
        first);
    return waiting.subList(1, waiting.size());
  }

  private static <T> List<T> plus(List<T> list, T last) {
    return list.isEmpty()
        ? List.of(last)
        : ImmutableList.<T>builderWithExpectedSize(list.size() + 1).addAll(list).add(last).build();
  }

  /**
   * Reads a saved match by playing it again, so that one which could not have happened is refused.
   */
  private static Match restore(Codec.Values<Match> saved) {
    List<Player> bettors = new ArrayList<>(Lists.transform(saved.get(BETS), Bet::player));
    bettors.addAll(saved.get(YET_TO_BET));
    checkArgument(
        Set.copyOf(bettors).size() == bettors.size()
            && Collections.disjoint(bettors, saved.get(TEAMS)),
        "only spectators bet, once each");
    Match match = start(MatchStarted.of(saved.get(TEAMS), bettors));
    for (Bet bet : saved.get(BETS)) {
      match = match.withBet(bet);
    }
    for (BallKicked kick : saved.get(KICKS)) {
      match = match.withKick(kick);
    }
    while (!match.prizesOwed.equals(saved.get(PRIZES_OWED))) {
      checkArgument(
          !match.prizesOwed.isEmpty(), "the match owes no prize to %s", saved.get(PRIZES_OWED));
      match = match.withoutPrize(match.prizesOwed.get(0));
    }
    return match;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Match that
        && teams.equals(that.teams)
        && yetToBet.equals(that.yetToBet)
        && bets.equals(that.bets)
        && kicks.equals(that.kicks)
        && prizesOwed.equals(that.prizesOwed);
  }

  @Override
  public int hashCode() {
    return Objects.hash(teams, yetToBet, bets, kicks, prizesOwed);
  }

  /** Describes the match for people: its sides, then the bets and kicks so far. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner("; ");
    text.add(Sides.name(sides().get(0)) + " against " + Sides.name(sides().get(1)));
    bets.forEach(bet -> text.add(BetPlaced.of(bet).toString()));
    kicks.forEach(kick -> text.add(kick.toString()));
    return text.toString();
  }
}
