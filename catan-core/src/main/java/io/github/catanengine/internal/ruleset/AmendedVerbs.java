package io.github.catanengine.internal.ruleset;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Deck;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Requirement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A run of verbs whose legal forms in some phase are not simply those that the base game lists. If
 * it has several, one test settles the first general term of them all.
 */
public final class AmendedVerbs {
  /**
   * One of the verbs.
   *
   * @param terms those of a variant's verb, unless a waiver may lift them
   */
  public record Member(
      Verb<?> verb,
      Amendments amendments,
      boolean waived,
      boolean restricted,
      @Nullable ActionTerms<?> terms) {
    private ActionTerms.@Nullable Played<?> played() {
      return terms == null ? null : terms.played;
    }

    private @Nullable Requirement<Player> firstTerm() {
      return terms == null || terms.played != null || terms.generalTerms.isEmpty()
          ? null
          : terms.generalTerms.get(0);
    }

    /** Verbs share a gate if they play different cards of one deck, or begin with the same term. */
    @SuppressWarnings("ReferenceEquality")
    private boolean sharesGateWith(Member other) {
      ActionTerms.Played<?> one = played();
      ActionTerms.Played<?> another = other.played();
      return verb.variant().equals(other.verb.variant())
          && ((one != null && another != null)
              ? one.deck() == another.deck() && !one.card().equals(another.card())
              : firstTerm() != null && firstTerm() == other.firstTerm());
    }
  }

  /** Returns a bit for each member whose first general term a player meets. */
  private interface Gate {
    long open(Game game, Player player);
  }

  private final Member[] members;
  private final @Nullable Gate gate;

  private AmendedVerbs(List<Member> members) {
    this.members = members.toArray(new Member[0]);
    this.gate = members.size() == 1 ? null : gateOf(members);
  }

  /** Cuts the verbs of a phase into runs, given the terms of those that variants add. */
  public static AmendedVerbs[] of(
      List<Verb<?>> verbs, Hooks hooks, Function<Verb<?>, @Nullable ActionTerms<?>> termsOf) {
    List<List<Member>> runs = new ArrayList<>();
    List<Member> run = List.of();
    for (Verb<?> verb : verbs) {
      Amendments amended = hooks.amendments(verb);
      boolean waived = amended.hasWaivers();
      Member member =
          new Member(
              verb,
              amended,
              waived,
              amended.hasRestrictions(),
              waived ? null : termsOf.apply(verb));
      if (run.isEmpty()
          || run.size() == Long.SIZE
          || !run.stream().allMatch(member::sharesGateWith)) {
        run = new ArrayList<>();
        runs.add(run);
      }
      run.add(member);
    }
    return runs.stream().map(AmendedVerbs::new).toArray(AmendedVerbs[]::new);
  }

  private static Gate gateOf(List<Member> members) {
    Requirement<Player> term = members.get(0).firstTerm();
    if (term != null) {
      long all = -1L >>> -members.size();
      return (game, player) -> term.isMet(game, player) ? all : 0;
    }
    Deck<?> deck = requireNonNull(members.get(0).played()).deck();
    Kinds<Object> played =
        new Kinds<>(
            "card",
            members.stream().<Object>map(one -> requireNonNull(one.played()).card()).toList());
    return (game, player) -> {
      List<?> hand = deck.hand(game, player);
      long open = 0;
      for (int i = 0; i < hand.size(); i++) {
        int member = played.find(hand.get(i));
        open |= member < 0 ? 0 : 1L << member;
      }
      return open;
    };
  }

  public Member member(int index) {
    return members[index];
  }

  /** Returns whether {@link #open} tests the members' first general term. */
  public boolean isGated() {
    return gate != null;
  }

  /** Returns a bit for each member that may have a legal form for a player. */
  public long open(Game game, Player player) {
    try {
      return gate == null ? 1 : gate.open(game, player);
    } catch (RuntimeException | Error e) {
      Authored.blame(members[0].verb().variant(), e);
      throw e;
    }
  }
}
