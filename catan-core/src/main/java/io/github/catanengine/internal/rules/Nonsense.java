package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.PlayMonopoly;
import io.github.catanengine.actions.PlayYearOfPlenty;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.ruleset.ActionCodecs;
import io.github.catanengine.internal.ruleset.AddedAction;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Kinds;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses actions that no state of this game could allow. */
final class Nonsense {
  private Nonsense() {}

  static Refusal stranger(State s, Player player) {
    return Refusal.of(Refusal.Code.UNKNOWN_PLAYER, s.rules().roster.players().absence(player));
  }

  /** Refuses an action that names a player, place, card or piece that the game does not have. */
  static @Nullable Refusal checkParts(State s, Action action, @Nullable AddedAction<?> added) {
    if (added != null) {
      return checkFields(s, added.codec(), action);
    }
    for (Codec<? extends Action> codec : ActionCodecs.BASE) {
      if (codec.type() == action.getClass()) {
        return checkFields(s, codec, action);
      }
    }
    return null;
  }

  private static <A> @Nullable Refusal checkFields(State s, Codec<A> codec, Action action) {
    List<Field<A, ?>> fields = codec.fields();
    Refusal refusal = null;
    for (int i = 1; i < fields.size() && refusal == null; i++) {
      refusal = checkPart(s, fields.get(i).get(codec.type().cast(action)));
    }
    return refusal;
  }

  private static @Nullable Refusal checkPart(State s, Object part) {
    Box box = s.rules().box;
    if (part instanceof Player player) {
      return s.rules().findSeat(player) < 0 ? stranger(s, player) : null;
    } else if (part instanceof Resource resource) {
      return checkKind(box.resources, resource);
    } else if (part instanceof Cards cards) {
      return box.strangerIn(cards).map(kind -> checkKind(box.resources, kind)).orElse(null);
    } else if (part instanceof Optional<?> optional) {
      return optional.isPresent() ? checkPart(s, optional.get()) : null;
    } else if (part instanceof DevelopmentCard card) {
      return checkKind(box.developmentCards, card);
    } else if (part instanceof Piece piece) {
      return checkKind(box.pieces, piece);
    } else if (part instanceof Place place && s.rules().places.find(place) < 0) {
      return Refusal.of(Refusal.Code.OFF_BOARD, place + " is not on the board");
    } else if (part instanceof List<?> parts) {
      return parts.stream()
          .flatMap(each -> Stream.ofNullable(checkPart(s, each)))
          .findFirst()
          .orElse(null);
    }
    return null;
  }

  private static <T> @Nullable Refusal checkKind(Kinds<T> kinds, T kind) {
    return kinds.find(kind) < 0 ? Refusal.of(Refusal.Code.NOT_IN_GAME, kinds.absence(kind)) : null;
  }

  /** Refuses an action whose parts are all in the game, but that has neither a move nor a rule. */
  static Refusal explain(Action action) {
    if (action instanceof BankTrade) {
      return Refusal.of(Refusal.Code.WRONG_CARDS, "the bank trades only for another kind of card");
    } else if (action instanceof PlayYearOfPlenty) {
      return Refusal.of(Refusal.Code.WRONG_CARDS, Development.TWO_RESOURCES);
    } else if (action instanceof PlayMonopoly) {
      return Refusal.of(Refusal.Code.WRONG_CARDS, "Monopoly names a resource, not a commodity");
    }
    return Refusal.of(Refusal.Code.NOT_IN_GAME, "no rule of this game knows that action");
  }
}
