package io.github.catanengine.examples.docs;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.StateKey;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Whoever rolls a 12 digs up a chest with a secret resource, and may open it on any own turn. */
public final class Treasure extends HouseRule {
  record Dig(Player player) implements Action {}

  record Open(Player player, Resource card) implements Action {}

  record Opened(Chest chest) implements Event {}

  // snippet treasure-chest
  /** Both the event of finding a chest and a part of the state. Others see no card in it. */
  record Chest(Player owner, Optional<Resource> card) implements Event {
    Chest seenBy(Optional<Player> viewer) {
      return viewer.equals(Optional.of(owner)) ? this : new Chest(owner, Optional.empty());
    }

    Chest filled(RandomGenerator random) {
      Resource guess = Resource.BASE.get(random.nextInt(Resource.BASE.size()));
      return card.isPresent() ? this : new Chest(owner, Optional.of(guess));
    }
  }

  // end snippet

  private static final Step DIGGING = Step.named("digging");
  private static final Cards ONE_OF_EACH = Cards.ofCounts(1, 1, 1, 1, 1);
  private static final StateKey<List<Chest>> CHESTS =
      StateKey.of("chests", Form.of(Codec.of(Chest.class)).list());

  @Override
  public void define(Rules rules) {
    // snippet treasure-state
    rules.secretState(
        CHESTS,
        List.of(),
        (chests, viewer) -> chests.stream().map(chest -> chest.seenBy(viewer)).toList(),
        (game, seen, random) -> seen.stream().map(chest -> chest.filled(random)).toList());
    rules
        .secretEvent(Codec.of(Chest.class), Chest::seenBy)
        .changes(
            CHESTS, (chests, found) -> Stream.concat(chests.stream(), Stream.of(found)).toList());
    // end snippet
    rules
        .step(DIGGING)
        .after(Step.PRODUCTION)
        .skipWhen((game, player) -> game.lastRoll().map(Outcome::total).orElse(0) != 12);
    rules
        .action(Dig.class)
        .answers(DIGGING)
        .draws(
            (game, dig) -> ONE_OF_EACH.odds(),
            (table, dig, card) ->
                table.emit(new Chest(dig.player(), Optional.of(table.resource(card)))));
    rules.event(Opened.class).changes(CHESTS, (chests, opened) -> without(chests, opened.chest()));
    rules
        .action(Open.class)
        .during(Phase.MAIN)
        .require(
            Refusal.Code.NO_SUCH_CARD,
            (game, open) -> game.state(CHESTS).contains(chestOf(open)),
            "none of your chests holds that card")
        .takesFromBank(Open::card)
        .does((table, open) -> table.emit(new Opened(chestOf(open))));
  }

  private static Chest chestOf(Open open) {
    return new Chest(open.player(), Optional.of(open.card()));
  }

  private static List<Chest> without(List<Chest> chests, Chest opened) {
    int index = chests.indexOf(opened);
    return Stream.concat(chests.stream().limit(index), chests.stream().skip(index + 1L)).toList();
  }
}
