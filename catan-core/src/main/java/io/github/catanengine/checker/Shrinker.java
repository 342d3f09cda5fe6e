package io.github.catanengine.checker;

import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Looks for a shorter game that breaks the same law. */
final class Shrinker {
  /** Bounds the work, in steps played, so that a long game does not hold up its report. */
  private static final int BUDGET = 150_000;

  /** What starting a game and inspecting its end cost, in steps. */
  private static final int STEPS_PER_ATTEMPT = 200;

  /** About how many lines of a record a position takes. */
  private static final int POSITION_LINES = 20;

  private static final int MOST_POSITIONS = 30;

  private final Plan plan;
  private Finding best;
  private int spent;

  private Shrinker(Plan plan, Finding finding) {
    this.plan = plan;
    this.best = finding;
  }

  static Finding shrink(Plan plan, Finding finding) {
    Shrinker shrinker = new Shrinker(plan, finding);
    shrinker.attempt(finding.script().opening());
    shrinker.startFromPosition();
    shrinker.dropMoves();
    return shrinker.best;
  }

  /** Keeps a script if it breaks the law sooner. */
  @CanIgnoreReturnValue
  private boolean attempt(Script script) {
    spent += script.size() + STEPS_PER_ATTEMPT;
    Law law = best.law();
    Optional<Finding> found =
        script
            .play(plan, other -> other == law || law == Law.NO_EXCEPTION, /* throughout= */ false)
            .filter(other -> other.law() == law && other.script().size() < best.script().size());
    best = found.orElse(best);
    return found.isPresent();
  }

  /** Drops runs of moves, long ones first. Moves that then become illegal go with them. */
  private void dropMoves() {
    for (int run = best.script().size() / 2; run > 0; run = run * 2 / 3) {
      for (int end = best.script().size(); end >= run && spent < BUDGET; ) {
        List<Move> moves = new ArrayList<>(best.script().moves());
        moves.subList(end - run, end).clear();
        attempt(best.script().withMoves(moves));
        end = Math.min(end - run, best.script().size());
      }
    }
  }

  /** Variants start afresh from a position, so this works unless the fault needs their past. */
  private void startFromPosition() {
    Script script = best.script();
    List<GameState> states = new ArrayList<>();
    Violation.in(
        () -> {
          states.add(script.start().get());
          script
              .moves()
              .forEach(move -> states.add(move.applyTo(Iterables.getLast(states)).state()));
        });
    int tried = 0;
    for (int i = states.size() - 1; i > POSITION_LINES && tried < MOST_POSITIONS; i--) {
      GameState game = states.get(i);
      if (ExtremePlay.isAtRest(game)) {
        tried++;
        Script later =
            new Script(
                script.seed(),
                () -> position(game).build(),
                script.moves().subList(i, script.size()),
                script.next());
        // A position that breaks a law by itself would blame the variant for the shrinker's work.
        if (later.run(plan, Trial::begin).isEmpty() && attempt(later)) {
          return;
        }
      }
    }
  }

  private static Position position(GameState game) {
    Position position = Position.of(Seating.anew(game.config()));
    if (game.isRobberOnBoard()) {
      position.robber(game.robber());
    }
    game.pieces().forEach(piece -> position.place(piece.owner(), piece.piece(), piece.place()));
    for (Player player : game.players()) {
      position.cards(player, game.hand(player));
      game.developmentCards(player).forEach(card -> position.developmentCards(player, card));
      for (DevelopmentCard card : game.developmentCardKinds()) {
        if (game.played(player, card) > 0) {
          position.played(player, game.played(player, card), card);
        }
      }
    }
    for (Award award : game.awards()) {
      game.holder(award).ifPresent(holder -> position.holder(award, holder));
    }
    return game.phase().equals(Phase.ROLL)
        ? position.beforeRoll(game.currentPlayer())
        : position.afterRoll(game.currentPlayer());
  }
}
