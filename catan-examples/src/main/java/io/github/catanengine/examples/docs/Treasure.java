package io.github.catanengine.examples.docs;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Whoever rolls a 12 digs up a chest with a secret resource, and may open it on any own turn. */
public final class Treasure extends Variant {
  /** Makes the variant by name. */
  public static final VariantFactory FACTORY =
      new VariantFactory("treasure", "A 12 brings a chest with a secret card.", Treasure::new) {};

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

  private static final Phase DIGGING = Phase.named("digging");
  private static final Cards ONE_OF_EACH = Cards.ofCounts(1, 1, 1, 1, 1);
  private static final Codec<Dig> DIG = Codec.of("dig", Dig.class, Dig::new, Field.player());
  private static final Codec<Open> OPEN =
      Codec.of(
          "open",
          Open.class,
          Open::new,
          Field.player(),
          Field.of("card", Form.RESOURCE, Open::card));
  private static final Codec<Chest> CHEST =
      Codec.of(
          "chest",
          Chest.class,
          Chest::new,
          Field.of("owner", Form.PLAYER, Chest::owner),
          Field.of("card", Form.RESOURCE.optional(), Chest::card));
  private static final Codec<Opened> OPENED =
      Codec.of(
          "opened", Opened.class, Opened::new, Field.of("chest", Form.of(CHEST), Opened::chest));
  private static final StateKey<List<Chest>> CHESTS = StateKey.of("chests", Form.of(CHEST).list());

  private Treasure(Settings settings) {
    super(settings);
  }

  @Override
  public void define(Rules rules) {
    // snippet treasure-state
    rules.secretState(
        CHESTS,
        List.of(),
        (chests, viewer) -> chests.stream().map(chest -> chest.seenBy(viewer)).toList(),
        (game, seen, random) -> seen.stream().map(chest -> chest.filled(random)).toList());
    rules
        .secretEvent(CHEST, Chest::seenBy)
        .changes(
            CHESTS, (chests, found) -> Stream.concat(chests.stream(), Stream.of(found)).toList());
    // end snippet
    // snippet treasure-dig
    rules.on(
        DiceRolled.class,
        (table, roll) -> {
          if (roll.dice().total() == 12) {
            table.interrupt(DIGGING, List.of(roll.player()));
          }
        });
    rules
        .action(DIG)
        .during(DIGGING)
        .listed(player -> List.of(new Dig(player)))
        .draws(
            (game, dig) -> ONE_OF_EACH.odds(),
            (table, dig, card) -> {
              table.emit(new Chest(dig.player(), Optional.of(Resource.named(card.toString()))));
              table.resume(DIGGING);
            });
    // end snippet
    defineOpening(rules);
  }

  private static void defineOpening(Rules rules) {
    rules.publicEvent(OPENED).changes(CHESTS, (chests, opened) -> without(chests, opened.chest()));
    rules
        .action(OPEN)
        .during(Phase.MAIN)
        .listed(player -> Resource.BASE.stream().map(card -> new Open(player, card)).toList())
        .require(
            Requirement.of(
                Refusal.Code.NO_SUCH_CARD,
                (game, open) -> game.state(CHESTS).contains(chestOf(open)),
                "none of your chests holds that card"))
        .require(
            Requirement.of(
                Refusal.Code.BANK_SHORT,
                (game, open) -> game.bank().count(open.card()) > 0,
                "the bank has no such card"))
        .does(
            (table, open) -> {
              table.emit(new Opened(chestOf(open)));
              table.give(open.player(), Cards.of(open.card()));
            });
  }

  private static Chest chestOf(Open open) {
    return new Chest(open.player(), Optional.of(open.card()));
  }

  private static List<Chest> without(List<Chest> chests, Chest opened) {
    int index = chests.indexOf(opened);
    return Stream.concat(chests.stream().limit(index), chests.stream().skip(index + 1L)).toList();
  }
}
