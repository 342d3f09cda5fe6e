package io.github.catanengine;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.rules.LegalMoves;
import io.github.catanengine.internal.rules.Passing;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * What a player does who lets the time run out. The base game has a plain choice for each of its
 * phases. What variants ask is settled by trying the choices to the end of the turn.
 */
final class DefaultAction {
  private static final int MOST_CHOICES = 64;

  private final PlayerView view;
  private final Player viewer;
  private final List<Action> legal;

  private DefaultAction(PlayerView view, Player viewer) {
    this.view = view;
    this.viewer = viewer;
    this.legal = view.legalActions();
  }

  static Optional<Action> of(PlayerView view) {
    return view.viewer()
        .filter(view.awaited()::contains)
        .map(viewer -> new DefaultAction(view, viewer))
        .filter(choice -> !choice.legal.isEmpty())
        .map(DefaultAction::choose);
  }

  private Action choose() {
    Optional<Action> plain = plain();
    Action first = plain.orElseGet(this::quietest);
    if (legal.size() == 1 || view.variants().isEmpty()) {
      return first;
    }
    RandomGenerator random = SeededRandom.of(view.version(), "default action");
    GameState dealt = view.sample(random);
    RestOfTurn best = RestOfTurn.after(dealt, first);
    if (plain.isPresent() && !best.comesBack()) {
      return first;
    }
    List<Action> others = someChoices(random);
    for (Action other : others) {
      RestOfTurn rest = RestOfTurn.after(dealt, other);
      best = rest.cost() < best.cost() ? rest : best;
    }
    return best.isOver() ? best.first() : others.get(random.nextInt(others.size()));
  }

  private Action quietest() {
    State s = view.packed();
    int move = Passing.quietest(s, LegalMoves.of(s, viewer.seat()));
    return s.rules().catalogue.action(viewer.seat(), move);
  }

  private List<Action> someChoices(RandomGenerator random) {
    List<Action> choices = new ArrayList<>(legal);
    while (choices.size() > MOST_CHOICES) {
      choices.remove(random.nextInt(choices.size()));
    }
    return choices;
  }

  private Optional<Action> plain() {
    Phase phase = view.phase();
    if (phase.equals(Phase.DISCARD)) {
      return Optional.of(discard())
          .filter(all -> view.check(all).isEmpty())
          .or(() -> listed(Discard.class).findFirst());
    } else if (phase.equals(Phase.ROBBER)) {
      return listed(MoveRobber.class).min(Comparator.comparingInt(this::harm)).map(move -> move);
    } else if (phase.equals(Phase.SETUP_SETTLEMENT)) {
      return listed(BuildSettlement.class)
          .max(Comparator.comparingInt(build -> chances(build.corner())))
          .map(build -> build);
    } else if (phase.equals(Phase.SETUP_ROAD) || phase.equals(Phase.FREE_ROAD)) {
      return listed(BuildRoad.class).findFirst().map(build -> build);
    }
    return Optional.of(quietest())
        .filter(it -> it instanceof Decline || it instanceof Roll || it instanceof EndTurn);
  }

  private <A extends Action> Stream<A> listed(Class<A> type) {
    return legal.stream().filter(type::isInstance).map(type::cast);
  }

  /** Discards all that is owed, each card from the kind of which most are left. */
  private Action discard() {
    Cards cards = Cards.none();
    while (cards.size() < view.discardsOwed(viewer)) {
      Cards left = view.hand().minus(cards);
      cards = cards.plus(1, Collections.max(left.kinds(), Comparator.comparingInt(left::count)));
    }
    return Discard.of(viewer, cards);
  }

  /** Spares the player's own hexes first, and then as many others as it can. */
  private int harm(MoveRobber move) {
    List<Player> blocked = view.playersOn(move.hex());
    int own = blocked.contains(viewer) ? 2 * view.players().size() : 0;
    return own + 2 * blocked.size() + (move.victim().isPresent() ? 1 : 0);
  }

  /** Returns in how many of 36 throws the hexes at a corner produce. */
  private int chances(Corner corner) {
    Board board = view.board();
    return board.hexesAt(corner).stream()
        .map(board::token)
        .mapToInt(token -> token.isPresent() ? 6 - Math.abs(7 - token.getAsInt()) : 0)
        .sum();
  }
}
