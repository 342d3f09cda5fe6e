package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Kinds;
import io.github.catanengine.internal.ruleset.Roster;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Field;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses actions that no state of this game could allow, in words that are found on demand. */
final class Nonsense {
  private Nonsense() {}

  static Refusal stranger(State s, Player player) {
    return Refusal.of(
        Refusal.Code.UNKNOWN_PLAYER,
        Reasons.UNKNOWN_PLAYER.with(player.name(), s.rules().players()));
  }

  /** Refuses an action that names a player, place, card or piece that the game does not have. */
  static <A extends Action> @Nullable Supplier<Refusal> checkParts(
      State s, Verb<A> verb, Action action) {
    Roster roster = s.rules().roster;
    return checkParts(s, verb, action, verb.isAdded() ? roster.owners() : roster.players());
  }

  /** Refuses an action that names a neutral. */
  static <A extends Action> @Nullable Supplier<Refusal> checkNoNeutral(
      State s, Verb<A> verb, A action) {
    Ruleset rules = s.rules();
    return rules.owners == rules.seats ? null : checkParts(s, verb, action, rules.roster.players());
  }

  private static <A extends Action> @Nullable Supplier<Refusal> checkParts(
      State s, Verb<A> verb, Action action, Kinds<Player> players) {
    List<Field<A, ?>> fields = verb.codec().fields();
    Supplier<Refusal> refusal = null;
    for (int i = 1; i < fields.size() && refusal == null; i++) {
      refusal = checkPart(s, players, fields.get(i).get(verb.type().cast(action)));
    }
    return refusal;
  }

  private static @Nullable Supplier<Refusal> checkPart(
      State s, Kinds<Player> players, Object part) {
    Box box = s.rules().box;
    if (part instanceof Player player) {
      return players.find(player) < 0 ? () -> stranger(s, player) : null;
    } else if (part instanceof Resource resource) {
      return checkKind(box.resources, resource, Reasons.UNKNOWN_RESOURCE);
    } else if (part instanceof Cards cards) {
      return box.strangerIn(cards).map(kind -> checkPart(s, players, kind)).orElse(null);
    } else if (part instanceof Optional<?> optional) {
      return optional.isPresent() ? checkPart(s, players, optional.get()) : null;
    } else if (part instanceof DevelopmentCard card) {
      return checkKind(box.developmentCards, card, Reasons.UNKNOWN_DEVELOPMENT_CARD);
    } else if (part instanceof Terrain terrain) {
      return checkKind(box.terrains, terrain, Reasons.UNKNOWN_TERRAIN);
    } else if (part instanceof Harbor harbor) {
      return checkPart(s, players, harbor.resource());
    } else if (part instanceof Piece piece) {
      return checkKind(box.pieces, piece, Reasons.UNKNOWN_PIECE);
    } else if (part instanceof Place place && s.rules().places.find(place) < 0) {
      return () -> Refusal.of(Refusal.Code.OFF_BOARD, Reasons.OFF_BOARD.with(place));
    } else if (part instanceof List<?> parts) {
      return parts.stream()
          .flatMap(each -> Stream.ofNullable(checkPart(s, players, each)))
          .findFirst()
          .orElse(null);
    }
    return null;
  }

  private static <T> @Nullable Supplier<Refusal> checkKind(
      Kinds<T> kinds, T kind, Wording absence) {
    return kinds.find(kind) < 0
        ? () -> Refusal.of(Refusal.Code.NOT_IN_GAME, absence.with(kind.toString(), kinds.all()))
        : null;
  }
}
