package io.github.catanengine;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.state.Identity;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The questions that only the host may ask a state or a playout. Only those extend it. */
public abstract class ReadableGame extends ReadablePublicGame implements Game {
  ReadableGame() {}

  /**
   * Returns a hash for transposition tables. Within one configuration and one run of a program,
   * positions from which play goes on alike have the same key, whatever their version and seed.
   * With variants, which may count turns, the turn number and the last roll are part of the
   * position. The key is kept up as the game goes on, so its cost does not grow with the board.
   */
  public long positionKey() {
    return Identity.positionKey(packed());
  }

  @Override
  public Cards hand(Player player) {
    return reader().hand(player);
  }

  @Override
  public int count(Player player, Resource resource) {
    return reader().count(player, resource);
  }

  @Override
  public List<DevelopmentCard> developmentCards(Player player) {
    return reader().developmentCards(player);
  }

  @Override
  public List<DevelopmentCard> deck() {
    return reader().deck();
  }

  @Override
  public boolean canPlay(Player player, DevelopmentCard card) {
    return reader().canPlay(player, card);
  }

  @Override
  public int points(Player player) {
    return reader().points(player);
  }

  @Override
  public List<DevelopmentCard> newDevelopmentCards(Player player) {
    return reader().newDevelopmentCards(player);
  }

  @Override
  public Optional<Refusal> check(Action action) {
    return reader().check(action);
  }

  @Override
  public boolean allowsAt(Action action, Cards price) {
    return reader().allowsAt(action, price);
  }

  @Override
  public Optional<Refusal> checkAt(Action action, Cards price) {
    return reader().checkAt(action, price);
  }

  @Override
  public boolean canAnswer(Step step, Player player) {
    return reader().canAnswer(step, player);
  }

  @Override
  public Places<Hex> robberHexes() {
    return reader().robberHexes();
  }

  @Override
  public List<Player> robberVictims(Hex hex) {
    return reader().robberVictims(hex);
  }

  @Override
  public List<Optional<Player>> victimsAmong(Collection<Player> found) {
    return reader().victimsAmong(found);
  }
}
