package io.github.catanengine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.hidden.Redaction;
import io.github.catanengine.internal.rules.Chance;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.internal.state.Journal;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.ActionRule;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one action did: its events in order, and the state that they lead to. Immutable, and equal
 * when both states, the action and the events are.
 *
 * <p>These are the host's events, secrets included. Send players what {@link #seenBy} returns.
 */
public final class Events implements Iterable<Event> {
  private final GameState before;
  private final Action action;
  private final int ticket;
  private final Journal journal;
  private final GameState after;

  Events(GameState before, Action action, int ticket, Journal journal, GameState after) {
    this.before = before;
    this.action = action;
    this.ticket = ticket;
    this.journal = journal;
    this.after = after;
  }

  /** Returns the state after the action. */
  public GameState state() {
    return after;
  }

  /** Returns the state to which the action was applied. */
  public GameState before() {
    return before;
  }

  /** Returns the action. */
  public Action action() {
    return action;
  }

  /** Returns what chance decided, if the action left anything to it. This can be a secret. */
  public Optional<Outcome> outcome() {
    return Chance.outcome(before.packed(), action, ticket);
  }

  /** Returns the events, in order. */
  public List<Event> list() {
    return journal.events();
  }

  /** Returns the events of one type, in order. */
  public <E extends Event> List<E> ofType(Class<E> type) {
    return ImmutableList.copyOf(Iterables.filter(list(), type));
  }

  /** Returns the same events with all that is secret from one player taken out of them. */
  public List<Event> seenBy(Player player) {
    return redacted(after.packed().rules().seatOf(player));
  }

  /** Returns the same events with every secret taken out of them. */
  public List<Event> seenByOnlooker() {
    return redacted(Seats.NOBODY);
  }

  private List<Event> redacted(int viewer) {
    return Redaction.seen(before.packed(), list(), after.packed(), viewer);
  }

  /**
   * Returns the action, unless it is another player's and has a {@linkplain ActionRule#secret
   * secret} field. The events then tell what may be known of it.
   */
  public Optional<Action> actionSeenBy(Player player) {
    boolean own = after.packed().rules().seatOf(player) == action.player().seat();
    return own ? Optional.of(action) : actionSeenByOnlooker();
  }

  /** Returns the action, unless it has a {@linkplain ActionRule#secret secret} field. */
  public Optional<Action> actionSeenByOnlooker() {
    Verb<?> verb = requireNonNull(after.packed().rules().catalogue.verb(action));
    return verb.secretFields().isEmpty() ? Optional.of(action) : Optional.empty();
  }

  @Override
  public Iterator<Event> iterator() {
    return list().iterator();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Events that
        && action.equals(that.action)
        && list().equals(that.list())
        && before.equals(that.before)
        && after.equals(that.after);
  }

  @Override
  public int hashCode() {
    return Objects.hash(action, after);
  }

  @Override
  public String toString() {
    return Lists.transform(list(), state()::describe).toString();
  }
}
