package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Sequence;
import io.github.catanengine.internal.ruleset.StepPlan;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Places;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** A packed state with its secrets, read in the words of the public API. */
public class GameReader extends PublicReader implements Game {
  GameReader(State state) {
    super(state);
  }

  public static Game of(State state) {
    return state.reader(GameReader::new);
  }

  /** Passes a player's number through the variants' hooks. */
  static int adjust(State s, int seat, int first, Authored<Hook.Amount>[] hooks) {
    int amount = first;
    for (Authored<Hook.Amount> hook : hooks) {
      int usual = amount;
      amount = hook.count(code -> code.of(of(s), s.player(seat), usual));
    }
    return amount;
  }

  @Override
  public Cards hand(Player player) {
    return box().unpack(s.hand(seat(player)));
  }

  @Override
  public int count(Player player, Resource resource) {
    return box().cardLanes.count(s.hand(seat(player)), box().resources.indexOf(resource));
  }

  @Override
  public List<DevelopmentCard> developmentCards(Player player) {
    return box().unpackDeck(s.development(seat(player)));
  }

  @Override
  public List<DevelopmentCard> newDevelopmentCards(Player player) {
    return box().unpackDeck(seat(player) == s.current() ? s.bought() : 0);
  }

  @Override
  public List<DevelopmentCard> deck() {
    return box().unpackDeck(s.deck());
  }

  @Override
  public boolean canPlay(Player player, DevelopmentCard card) {
    return Development.canPlay(s, seat(player), box().developmentCards.indexOf(card));
  }

  @Override
  public int points(Player player) {
    return Scoring.points(s, seat(player));
  }

  @Override
  public Optional<Refusal> check(Action action) {
    return Optional.ofNullable(Legality.check(s, action));
  }

  @Override
  public boolean allowsAt(Action action, Cards price) {
    return Legality.allows(s, action, box().pack(price));
  }

  @Override
  public Optional<Refusal> checkAt(Action action, Cards price) {
    return Optional.ofNullable(Legality.check(s, action, box().pack(price)));
  }

  @Override
  public boolean canAnswer(Step step, Player player) {
    StepPlan plan = s.rules().hooks.sequence.plan(step);
    int seat = seat(player);
    return (plan.number == Sequence.FREE_ROAD && Placement.hasRoadSite(s, seat))
        || (plan.number == Sequence.ROBBER && seat == s.current() && !robberHexes().isEmpty())
        || Tasks.hasAnswer(s, plan, seat);
  }

  @Override
  public Places<Hex> robberHexes() {
    return Robber.hexes(s);
  }

  @Override
  public List<Player> robberVictims(Hex hex) {
    return Seats.players(s.rules(), Robber.opponentsOn(s, s.rules().places.hexNumber(hex)), 0);
  }

  @Override
  public List<Optional<Player>> victimsAmong(Collection<Player> found) {
    return Robber.victimsAmong(s, Seats.of(s.rules(), found));
  }
}
