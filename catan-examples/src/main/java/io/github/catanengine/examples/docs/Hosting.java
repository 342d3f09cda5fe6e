package io.github.catanengine.examples.docs;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Corner;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.TurnEnded;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Translation;
import io.github.catanengine.svg.BoardGeometry;
import io.github.catanengine.svg.BoardSvg;
import io.github.catanengine.svg.BoardText;
import io.github.catanengine.svg.Point;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;

/** The code that the page on UIs and servers quotes. */
public final class Hosting {
  private final SecureRandom chance = new SecureRandom();
  private History history =
      History.of(
          GameState.start(
              GameConfig.builder().players("ann", "bob", "cy").seed(chance.nextLong()).build()));

  private Hosting() {}

  /** Runs each snippet. */
  public static void main(String[] args) {
    Hosting host = new Hosting();
    GameState start = host.history.state();
    Player ann = start.player("ann");
    System.out.println(host.receive(ann, 0, Roll.of(ann)));
    System.out.println(host.receive(ann, 0, Roll.of(ann)));
    host.undo();
    name();
    host.timeOut(start.player("bob"));
    realDice(start, ann);
    draw(start.view(ann));
  }

  private synchronized Optional<Refusal> receive(Player sender, int version, Action action) {
    // snippet ui-receive
    GameState game = history.state();
    Optional<Refusal> refusal =
        history.checkVersion(action, version).or(() -> game.view(sender).check(action));
    if (refusal.isEmpty()) {
      Events events = game.apply(action, chance);
      history = history.then(events);
      for (Player player : game.players()) {
        send(player, events.seenBy(player), events.state().view(player));
      }
    }
    return refusal;
    // end snippet
  }

  private synchronized void timeOut(Player late) {
    // snippet ui-timer
    Optional<Action> action = history.state().view(late).defaultAction();
    action.ifPresent(chosen -> history = history.apply(chosen, chance));
    // end snippet
  }

  private static void name() {
    // snippet ui-display-names
    GameConfig config =
        GameConfig.builder()
            .players("red", "blue")
            .displayName("red", "Mary Ann")
            .displayName("blue", "Clay")
            .build();
    Translation english = Translation.english().with(Player.class, config::displayName);
    String line = english.say(TurnEnded.of(config.player("red"))); // Mary Ann ends the turn
    // end snippet
    System.out.println(line);
  }

  private static void send(Player player, List<Event> events, PlayerView view) {
    System.out.println(player + " hears " + events + ", and waits for " + view.awaited());
  }

  private static void realDice(GameState game, Player player) {
    // snippet ui-real-dice
    Events events = game.apply(Roll.of(player), Outcome.dice(3, 4));
    // end snippet
    System.out.println(events);
  }

  private synchronized void undo() {
    // snippet ui-undo
    if (history.size() > 0 && !history.undoRevealsSecrets()) {
      history = history.undo();
    }
    // end snippet
  }

  private static void draw(PlayerView view) {
    // snippet ui-pictures
    BoardSvg style = BoardSvg.standard().withLegend(false).withColor("ann", 0x8E3FD1);
    String svg = style.draw(view);
    String text = BoardText.of(view);

    BoardGeometry geometry = style.geometry(view.board());
    Point point = geometry.center(Corner.parse("c3.N"));
    Optional<Corner> clicked = geometry.cornerAt(Point.of(point.x() + 4, point.y() - 3));
    // end snippet
    System.out.println(text + svg.length() + " characters of SVG; clicked " + clicked);
  }
}
