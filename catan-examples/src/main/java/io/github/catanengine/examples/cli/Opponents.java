package io.github.catanengine.examples.cli;

import io.github.catanengine.bots.Bot;
import io.github.catanengine.bots.BotFault;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.examples.cli.BotOptions.Lineup;
import io.github.catanengine.examples.table.Haggler;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.random.RandomGenerator;

/** The bots that a person plays against. */
final class Opponents implements AutoCloseable {
  /** These make no offers of their own. */
  private static final Set<String> SILENT = Set.of("random", "greedy", "mcts");

  private final Lineup lineup;
  private final List<Player> seats;
  private final BotLog log;
  private final List<Bot> seated = new CopyOnWriteArrayList<>();
  private final List<String> notes = new CopyOnWriteArrayList<>();

  /** Takes one entrant for all the seats but the person's, or one for each. */
  Opponents(Lineup lineup, List<Player> players, Player person, BotLog log) {
    this.lineup = lineup;
    this.seats = players.stream().filter(player -> !player.equals(person)).toList();
    this.log = log;
  }

  /** Returns the bot for a seat, which resigns if it fails. */
  Bot seat(Player player, RandomGenerator random) {
    Entrant entrant = lineup.entrants().get(seats.indexOf(player) % lineup.entrants().size());
    notes.add(player + " is played by " + entrant);
    Bot bot = lineup.referee().seat(entrant, player, random, this::report);
    seated.add(bot);
    return SILENT.contains(entrant.name().split(" ", 2)[0]) ? new Haggler(bot) : bot;
  }

  private void report(BotFault fault) {
    notes.add(fault.toString());
    log.failed("", fault);
  }

  /** Returns who sits where, and the faults so far, for the game's record. */
  List<String> notes() {
    return List.copyOf(notes);
  }

  @Override
  public void close() {
    seated.forEach(Bot::leaveTable);
  }
}
