package io.github.catanengine.bots;

import io.github.catanengine.History;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;

/** A bot threw, which is then the cause, or chose an action that was not legal. */
public final class BotException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final long game;
  private final String bot;
  private final int seat;
  private final String record;

  BotException(long game, String bot, Player player, String deed, History history) {
    super("game " + game + ": " + bot + ", playing " + player + ", " + deed);
    this.game = game;
    this.bot = bot;
    this.seat = player.seat();
    this.record = GameRecord.write(history);
  }

  /** Returns the game's number, with which {@link Tournament#history} runs it again. */
  public long game() {
    return game;
  }

  /** Returns the name of the bot's entrant. */
  public String bot() {
    return bot;
  }

  /** Returns the bot's seat in that game. */
  public int seat() {
    return seat;
  }

  /** Returns the game up to the failure, as text that {@link GameRecord#parse} reads. */
  public String record() {
    return record;
  }
}
