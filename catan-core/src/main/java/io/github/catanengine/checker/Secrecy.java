package io.github.catanengine.checker;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.CardsPassed;
import io.github.catanengine.events.DevelopmentCardDrawn;
import io.github.catanengine.events.DevelopmentCardPassed;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.ruleset.AddedState;
import io.github.catanengine.internal.ruleset.Declaration;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.EventType;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.PublicGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * Checks what one viewer gets. A <em>twin</em> is a game sampled from the view: it differs from the
 * true game only in what the viewer cannot know, so the viewer must not be able to tell them apart.
 */
final class Secrecy {
  private static final ImmutableMap<String, Function<PublicGame, Object>> FACTS =
      ImmutableMap.<String, Function<PublicGame, Object>>builder()
          .put("the phase", PublicGame::phase)
          .put("who is awaited", PublicGame::awaited)
          .put("the turn", PublicGame::turn)
          .put("the winners", PublicGame::winners)
          .put("the steps that are due", PublicGame::agenda)
          .put("the bank", PublicGame::bank)
          .put("the deck's size", PublicGame::deckSize)
          .put("the offers", PublicGame::offers)
          .put("the awards", game -> each(game.awards(), game::holder))
          .put("visible points", game -> each(game.players(), game::visiblePoints))
          .put("winning scores", game -> each(game.players(), game::winningScore))
          .put("hand sizes", game -> each(game.players(), game::handSize))
          .put("development cards", game -> each(game.players(), game::developmentCardCount))
          .put("discard limits", game -> each(game.players(), game::discardLimit))
          .put("discards owed", game -> each(game.players(), game::discardsOwed))
          .put("card costs", game -> each(game.players(), game::developmentCardCost))
          .put(
              "costs",
              game -> each(game.players(), p -> each(game.pieceKinds(), k -> game.cost(p, k))))
          .put(
              "trade rates",
              game -> each(game.players(), p -> each(game.resources(), k -> game.tradeRate(p, k))))
          .buildOrThrow();

  private final Ruleset rules;
  private final Optional<Player> viewer;
  private final RandomGenerator random;

  Secrecy(Ruleset rules, Optional<Player> viewer, RandomGenerator random) {
    this.rules = rules;
    this.viewer = viewer;
    this.random = random;
  }

  private static <T> List<Object> each(List<T> all, Function<T, Object> fact) {
    return Lists.transform(all, fact::apply);
  }

  PlayerView view(GameState game) {
    return viewer.isPresent() ? game.view(viewer.get()) : game.onlookerView();
  }

  List<Event> seen(Events step) {
    return viewer.isPresent() ? step.seenBy(viewer.get()) : step.seenByOnlooker();
  }

  /** Returns a game that the viewer cannot tell from this one. */
  GameState twin(GameState game) {
    PlayerView view = view(game);
    GameState twin = Violation.of(Law.SAMPLING, () -> view.sample(random));
    if (!view(twin).equals(view)) {
      throw new Violation(
          Law.SAMPLING,
          "a game sampled from %s's view gives another view%s",
          who(),
          differingState(view, view(twin)));
    }
    return twin;
  }

  private String differingState(PlayerView view, PlayerView other) {
    for (AddedState<?> state : rules.hooks.states) {
      Object seen = view.state(state.key());
      if (!seen.equals(other.state(state.key()))) {
        return ": '" + state.key() + "' was " + seen + " and is " + other.state(state.key());
      }
    }
    return "";
  }

  /** Checks that the view and a twin answer as the game does, also about some more actions. */
  void checkState(GameState game, GameState twin, List<Action> probes) {
    PlayerView view = view(game);
    FACTS.forEach((name, fact) -> same(name, fact.apply(game), fact.apply(view), fact.apply(twin)));
    same("the marks", view.marks(), view.marks(), view(twin).marks());
    same("the artwork", view.artwork(), view.artwork(), view(twin).artwork());
    List<Object> holdings = List.copyOf(each(game.players(), view::holdings));
    same("the holdings", holdings, holdings, each(game.players(), view(twin)::holdings));
    same("the summary", view.toString(), view.toString(), view(twin).toString());
    if (viewer.isPresent()) {
      Player player = viewer.get();
      same("the hand", game.hand(player), view.hand(), twin.hand(player));
      for (Player owner : game.players()) {
        view.handOf(owner)
            .ifPresent(hand -> same(owner + "'s hand", game.hand(owner), hand, twin.hand(owner)));
      }
      same("the score", game.points(player), view.points(), twin.points(player));
      same("the list", game.legalActions(player), view.legalActions(), twin.legalActions(player));
      for (Action action : probes) {
        if (action.player().equals(player)) {
          Optional<Refusal> refusal = game.check(action);
          if (!refusal.equals(view.check(action)) || !refusal.equals(twin.check(action))) {
            same(
                "'" + game.describe(action) + "'", refusal, view.check(action), twin.check(action));
          }
        }
      }
    }
    if (twin.legalActions().isEmpty() && twin.winner().isEmpty()) {
      throw new Violation(
          Law.SAMPLING,
          "in a game sampled from %s's view, %s is awaited in the phase %s and cannot act",
          who(),
          twin.awaited().get(0),
          twin.phase());
    }
  }

  private void same(String what, Object truth, Object inView, Object inTwin) {
    if (!truth.equals(inView) || !truth.equals(inTwin)) {
      throw new Violation(
          Law.VIEWS,
          "a secret from %s decides %s: %s in the game, %s with other secrets",
          who(),
          what,
          truth,
          truth.equals(inView) ? inTwin : inView);
    }
  }

  /** Takes a step again with other secrets, and with another unseen choice. */
  void checkStep(Events step, Move move, Odds odds) {
    checkRedacted(step);
    GameState twin = twin(step.before());
    Violation.under(
        Law.SAMPLING,
        () -> {
          Optional<Refusal> refusal =
              move.outcome().isPresent()
                  ? twin.check(move.action(), move.outcome().get())
                  : twin.check(move.action());
          if (refusal.isEmpty()) {
            Events other = move.applyTo(twin);
            if (!dropsSecret(step, other)) {
              compare(step, other);
            }
          }
        });
    if (odds.isEmpty() && rules.added(move.action()) != null) {
      List<Action> choices =
          step.before().legalActions(move.action().player()).stream()
              .filter(action -> action.getClass() == move.action().getClass())
              .toList();
      if (!choices.isEmpty()) {
        compareIfStoredOtherwise(
            step, step.before().apply(choices.get(random.nextInt(choices.size()))));
      }
    }
  }

  private void compareIfStoredOtherwise(Events step, Events other) {
    if (!haveSameVariantStates(step.state(), other.state())) {
      compare(step, other);
    }
  }

  /** A secret that no state holds any more is not kept by a view, and so may be told. */
  private static boolean dropsSecret(Events step, Events other) {
    return !haveSameVariantStates(step.before(), other.before())
        && haveSameVariantStates(step.state(), other.state());
  }

  private static boolean haveSameVariantStates(GameState one, GameState other) {
    return Arrays.equals(
        Internals.stateOf(one).variantStates(), Internals.stateOf(other).variantStates());
  }

  /** Only those who watch one of two hands see what goes between them. */
  private void checkRedacted(Events step) {
    PlayerView view = view(step.before());
    for (Event event : seen(step)) {
      List<Player> witnesses = witnessesOf(event);
      if (!witnesses.isEmpty() && witnesses.stream().allMatch(one -> view.handOf(one).isEmpty())) {
        throw new Violation(Law.VIEWS, "%s is told '%s'", who(), view.describe(event));
      }
    }
  }

  /** Returns in whose hands the cards are seen that an event names, if they are a secret. */
  private static List<Player> witnessesOf(Event event) {
    if (event instanceof CardStolen theft && theft.card().isPresent()) {
      return List.of(theft.thief(), theft.victim());
    } else if (event instanceof DevelopmentCardDrawn draw && draw.card().isPresent()) {
      return List.of(draw.player());
    } else if (event instanceof CardsPassed passed && passed.cards().isPresent()) {
      return List.of(passed.from(), passed.to());
    } else if (event instanceof DevelopmentCardPassed passed && passed.card().isPresent()) {
      return List.of(passed.from(), passed.to());
    }
    return List.of();
  }

  /**
   * An action may bring a secret to light, and then the views or the base game's events differ.
   * Where they do not, a variant's event may differ only for the players whom it is meant for.
   */
  void compare(Events step, Events other) {
    List<Event> seen = seen(step);
    List<Event> otherwise = seen(other);
    if (seen.equals(otherwise)
        || !view(step.state()).equals(view(other.state()))
        || !baseEvents(seen).equals(baseEvents(otherwise))) {
      return;
    }
    List<Event> told = withoutConfidences(step);
    List<Event> toldOtherwise = withoutConfidences(other);
    if (!told.equals(toldOtherwise)) {
      throw new Violation(
          Law.VIEWS,
          "events tell %s a secret that the view keeps: %s, but with other secrets %s",
          who(),
          told,
          toldOtherwise);
    }
  }

  private List<Event> baseEvents(List<Event> events) {
    return events.stream().filter(event -> rules.added(event) == null).toList();
  }

  /** Returns the variants' events, with those that involve the viewer as an onlooker sees them. */
  private List<Event> withoutConfidences(Events step) {
    List<Event> told = new ArrayList<>();
    for (Event event : step) {
      Declaration<? extends Event> added = rules.added(event);
      if (added != null) {
        boolean involved =
            isViewer(step.action().player())
                || viewer.filter(player -> Values.names(added.codec(), event, player)).isPresent();
        told.add(EventType.of(rules, event).redact(event, involved ? Optional.empty() : viewer));
      }
    }
    return told;
  }

  private boolean isViewer(Player player) {
    return viewer.equals(Optional.of(player));
  }

  String who() {
    return viewer.map(Player::name).orElse("an onlooker");
  }
}
