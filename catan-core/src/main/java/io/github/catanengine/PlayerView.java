package io.github.catanengine;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableMap;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.internal.hidden.Dealer;
import io.github.catanengine.internal.hidden.FaceDown;
import io.github.catanengine.internal.hidden.Knowledge;
import io.github.catanengine.internal.rules.Legality;
import io.github.catanengine.internal.rules.Reasons;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Mark;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Survey;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * What one player, or an onlooker, knows of a game. Immutable, and equal when the knowledge is.
 *
 * <p>A view holds no secret of anybody else, not even in private, so there is no way back to the
 * state. Games that differ only in what the viewer cannot know give equal views.
 */
public final class PlayerView extends ReadablePublicGame {
  private final Knowledge known;

  PlayerView(Knowledge known) {
    this.known = known;
  }

  @Override
  State packed() {
    return known.standIn();
  }

  Knowledge knowledge() {
    return known;
  }

  /** Returns whose view this is, or nothing for an onlooker's. */
  public Optional<Player> viewer() {
    return known.player();
  }

  /**
   * Returns the configuration, spelled out and without a seed. What lies face down on its board is
   * in a fixed order that means nothing.
   */
  public GameConfig config() {
    return GameConfig.of(packed().rules(), OptionalLong.empty());
  }

  /**
   * Returns the board as it is now. A hex that lies {@linkplain Survey#faceDown face down} is
   * {@link Terrain#FACE_DOWN}, and such a token or harbor is missing.
   */
  @Override
  public Board board() {
    return FaceDown.visible(packed());
  }

  /** Returns the viewer's resource cards. An onlooker has none. */
  public Cards hand() {
    return viewer().map(reader()::hand).orElse(Cards.none());
  }

  /** Returns the viewer's unplayed development cards, kind by kind. An onlooker has none. */
  public List<DevelopmentCard> developmentCards() {
    return viewer().map(reader()::developmentCards).orElse(List.of());
  }

  /** Returns those of the viewer's development cards that were bought in the current turn. */
  public List<DevelopmentCard> newDevelopmentCards() {
    State s = packed();
    return s.rules().box.unpackDeck(known.viewer() == s.current() ? s.bought() : 0);
  }

  /** Returns a player's resource cards, if they are the viewer's or a variant shows them. */
  public Optional<Cards> handOf(Player player) {
    return ifSeen(player).map(reader()::hand);
  }

  /**
   * Returns a player's unplayed development cards, if the viewer {@linkplain #handOf sees} them.
   */
  public Optional<List<DevelopmentCard>> developmentCardsOf(Player player) {
    return ifSeen(player).map(reader()::developmentCards);
  }

  private Optional<Player> ifSeen(Player player) {
    return known.sees(packed().rules().seatOf(player)) ? Optional.of(player) : Optional.empty();
  }

  /**
   * Returns what the variants say that a player has, as far as the viewer knows: counts by name, in
   * the order to show them. The player's counters come first.
   */
  public Map<String, Integer> holdings(Player player) {
    Player owner = players().get(packed().rules().seatOf(player));
    Map<String, Integer> holdings = new LinkedHashMap<>();
    counters().stream()
        .filter(counter -> !counter.isShared())
        .forEach(counter -> holdings.put(counter.name(), count(counter, owner)));
    for (Authored<Hook.Holdings> hook : packed().rules().hooks.holdings) {
      hook.ask(code -> ImmutableMap.copyOf(code.of(this, owner)))
          .forEach((name, count) -> holdings.merge(name, count, Integer::sum));
    }
    return ImmutableMap.copyOf(holdings);
  }

  /** Returns the viewer's score, hidden points included. An onlooker has 0. */
  public int points() {
    return viewer().map(reader()::points).orElse(0);
  }

  /** Returns the viewer's {@linkplain GameState#legalActions(Player) legal actions}. */
  public List<Action> legalActions() {
    return viewer().isPresent() ? ActionList.legal(packed(), known.viewer()) : List.of();
  }

  /**
   * Returns a legal action for a viewer who lets the time run out, if they are {@linkplain #awaited
   * awaited} and have any listed. It passes where that is possible, and otherwise gives up as
   * little as it can. Default actions alone bring a turn to its end, under any variants.
   *
   * <p>Equal views give the same action. Later releases may choose differently.
   */
  public Optional<Action> defaultAction() {
    return DefaultAction.of(this);
  }

  /** Returns why one of the viewer's actions is not legal. Anybody else's action is refused. */
  public Optional<Refusal> check(Action action) {
    if (!viewer().equals(Optional.of(action.player()))) {
      return Optional.of(
          Refusal.of(Refusal.Code.NOT_ALLOWED, Reasons.WRONG_VIEW.with(action.player())));
    }
    return Optional.ofNullable(Legality.check(packed(), action));
  }

  /** Returns a variant's state as the viewer knows it. */
  @Override
  public <S> S state(StateKey<S> key) {
    return packed().rules().hooks.state(key).in(known.seenStates());
  }

  /** Returns what the variants paint on the board, the lowest first. */
  public List<Mark> marks() {
    return Arrays.stream(packed().rules().hooks.drawings)
        .flatMap(drawing -> drawing.ask(code -> List.copyOf(code.of(this))).stream())
        .collect(toImmutableList());
  }

  /** Returns how the variants' things look, with their figures and gauges. */
  public Artwork artwork() {
    return Sketch.of(this);
  }

  /** Deals a whole game that gives the viewer this same view, with a fresh seed. */
  public GameState sample(RandomGenerator random) {
    return new GameState(Dealer.sample(known, random));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayerView that && known.equals(that.known);
  }

  @Override
  public int hashCode() {
    return known.hashCode();
  }
}
