package io.github.catanengine.examples.docs;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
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
import java.util.stream.Stream;

// snippet windfall
/** Once a game, on their turn, each player may take one card from the bank. */
public final class Windfall extends Variant {
  /** The action, which a record spells {@code red windfall ore}. */
  public record Take(Player player, Resource card) implements Action {}

  /** The event. A log shows its {@code toString}. */
  public record Taken(Player player) implements Event {
    @Override
    public String toString() {
      return player + " has a windfall";
    }
  }

  /** The state: who has had their windfall. */
  public static final StateKey<List<Player>> SERVED = StateKey.of("served", Form.PLAYER.list());

  private static final Codec<Take> TAKE =
      Codec.of(
          "windfall",
          Take.class,
          Take::new,
          Field.player(),
          Field.of("card", Form.RESOURCE, Take::card));
  private static final Codec<Taken> TAKEN =
      Codec.of("taken", Taken.class, Taken::new, Field.of("player", Form.PLAYER, Taken::player));

  private Windfall(Settings settings) {
    super(settings);
  }

  @Override
  public void define(Rules rules) {
    rules.publicState(SERVED, List.of());
    rules
        .publicEvent(TAKEN)
        .changes(
            SERVED,
            (served, event) -> Stream.concat(served.stream(), Stream.of(event.player())).toList());
    rules
        .action(TAKE)
        .during(Phase.MAIN)
        .listed(player -> Resource.BASE.stream().map(card -> new Take(player, card)).toList())
        .require(
            Requirement.of(
                Refusal.Code.named("windfall-taken"),
                (game, take) -> !game.state(SERVED).contains(take.player()),
                (game, take) -> take.player() + " has had a windfall already"))
        .require(
            Requirement.of(
                Refusal.Code.BANK_SHORT,
                (game, take) ->
                    Resource.BASE.contains(take.card()) && game.bank().count(take.card()) > 0,
                "a windfall is a resource that the bank has"))
        .does(
            (table, take) -> {
              table.give(take.player(), Cards.of(take.card()));
              table.emit(new Taken(take.player()));
            });
  }

  /** Declares the name. */
  public static final class Factory extends VariantFactory {
    /** Is called by the service loader. */
    public Factory() {
      super("windfall", "Each player may take one card from the bank, once.", Windfall::new);
    }
  }
}
// end snippet
