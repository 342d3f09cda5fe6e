package io.github.catanengine.internal.ruleset;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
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
  /** One of the verbs. */
  public record Member(Verb<?> verb, Amendments amendments, boolean waived, boolean restricted) {}

  /** Returns a bit for each member whose first general term a player meets. */
  private interface Gate {
    long open(Game game, Player player);
  }

  private final Member[] members;
  private final @Nullable Gate gate;

  private AmendedVerbs(List<Member> members, List<@Nullable ActionTerms<?>> terms) {
    this.members = members.toArray(new Member[0]);
    ActionTerms<?> first = terms.get(0);
    if (first == null || members.size() == 1) {
      gate = null;
    } else if (first.played != null) {
      gate = handGate(first.played.deck(), Lists.transform(terms, AmendedVerbs::cardOf));
    } else {
      Requirement<Player> term = first.generalTerms.get(0);
      long all = -1L >>> -members.size();
      gate = (game, player) -> term.isMet(game, player) ? all : 0;
    }
  }

  /** Cuts the verbs of a phase into runs, given the terms of those that variants add. */
  public static AmendedVerbs[] of(
      List<Verb<?>> verbs, Hooks hooks, Function<Verb<?>, @Nullable ActionTerms<?>> termsOf) {
    List<Member> members = new ArrayList<>();
    List<@Nullable ActionTerms<?>> terms = new ArrayList<>();
    for (Verb<?> verb : verbs) {
      Amendments amended = hooks.amendments(verb);
      members.add(new Member(verb, amended, amended.hasWaivers(), amended.hasRestrictions()));
      terms.add(amended.hasWaivers() ? null : termsOf.apply(verb));
    }
    List<AmendedVerbs> runs = new ArrayList<>();
    for (int first = 0, end = 1; first < verbs.size(); first = end++) {
      while (end < Math.min(verbs.size(), first + Long.SIZE)
          && joins(terms.get(end), terms.subList(first, end))) {
        end++;
      }
      runs.add(new AmendedVerbs(members.subList(first, end), terms.subList(first, end)));
    }
    return runs.toArray(new AmendedVerbs[0]);
  }

  /** Verbs share a gate if they play different cards of one deck, or begin with the same term. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean joins(@Nullable ActionTerms<?> next, List<@Nullable ActionTerms<?>> run) {
    ActionTerms<?> first = run.get(0);
    if (first == null || next == null || !first.variant.equals(next.variant)) {
      return false;
    } else if (first.played != null && next.played != null) {
      return first.played.deck() == next.played.deck()
          && !Lists.transform(run, AmendedVerbs::cardOf).contains(cardOf(next));
    }
    return first.played == null
        && next.played == null
        && !first.generalTerms.isEmpty()
        && first.generalTerms.get(0) == Iterables.getFirst(next.generalTerms, null);
  }

  private static Object cardOf(@Nullable ActionTerms<?> terms) {
    return requireNonNull(requireNonNull(terms).played).card();
  }

  private static Gate handGate(Deck<?> deck, List<Object> cards) {
    Kinds<Object> played = new Kinds<>("card", cards);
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
