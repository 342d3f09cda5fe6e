package io.github.catanengine.variants.proof;

import static io.github.catanengine.cards.Resource.GRAIN;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.GameWon;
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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A taste of progress cards: after each roll the roller throws a third die, and on a 6 draws from a
 * secret deck. Glory is a hidden point; a harvest is shown to take a grain, and goes back into the
 * deck.
 */
public final class Omens extends Variant {
  public static final VariantFactory FACTORY =
      new VariantFactory("omens", "A third die draws from a secret deck.", Omens::new) {};
  static final Phase THIRD_DIE = Phase.named("third-die");
  static final Phase DRAW = Phase.named("omen-draw");

  enum Omen {
    GLORY,
    HARVEST;

    Outcome outcome() {
      return Outcome.named(this == GLORY ? "glory" : "harvest");
    }
  }

  record ThrowDie(Player player) implements Action {}

  record Draw(Player player) implements Action {}

  record Reap(Player player) implements Action {}

  /** A drawn card, as an event and in the state. It has no kind for those who cannot know it. */
  record Drawn(Player player, Optional<Omen> omen, boolean open) implements Event {
    Drawn seenBy(Optional<Player> viewer) {
      return open || viewer.equals(Optional.of(player))
          ? this
          : new Drawn(player, Optional.empty(), false);
    }
  }

  record Reaped(Player player) implements Event {}

  /** Lays all cards open when the game ends, so that views can count the glory. */
  record Shown(List<Drawn> cards) implements Event {}

  private static final List<Omen> BOX =
      List.of(Omen.GLORY, Omen.GLORY, Omen.HARVEST, Omen.HARVEST, Omen.HARVEST);
  private static final Odds ONE_DIE = oneDie();
  private static final Codec<Drawn> DRAWN =
      Codec.of(
          "omen-drawn",
          Drawn.class,
          Drawn::new,
          Field.of("player", Form.PLAYER, Drawn::player),
          Field.of("omen", Form.choice(Omen.class).optional(), Drawn::omen),
          Field.of("open", Form.FLAG, Drawn::open));
  static final StateKey<List<Drawn>> HELD = StateKey.of("held", Form.of(DRAWN).list());

  private Omens(Settings settings) {
    super(settings);
  }

  @Override
  public void define(Rules rules) {
    rules.secretState(
        HELD,
        List.of(),
        (held, viewer) -> held.stream().map(card -> card.seenBy(viewer)).toList(),
        (game, seen, random) -> sample(seen, random));
    rules.secretEvent(DRAWN, Drawn::seenBy).changes(HELD, Omens::with);
    rules
        .publicEvent(
            Codec.of(
                "reaped",
                Reaped.class,
                Reaped::new,
                Field.of("player", Form.PLAYER, Reaped::player)))
        .changes(HELD, (held, reaped) -> without(held, card(reaped.player(), Omen.HARVEST)));
    rules.hiddenPoints(
        (game, player) ->
            (int)
                game.state(HELD).stream()
                    .filter(
                        card ->
                            card.player().equals(player)
                                && card.omen().equals(Optional.of(Omen.GLORY)))
                    .count());
    rules
        .publicEvent(
            Codec.of(
                "omens-shown",
                Shown.class,
                Shown::new,
                Field.of("cards", HELD.form(), Shown::cards)))
        .changes(HELD, (held, shown) -> shown.cards());
    rules.on(
        GameWon.class,
        (table, won) ->
            table.emit(
                new Shown(
                    table.state(HELD).stream()
                        .map(card -> new Drawn(card.player(), card.omen(), true))
                        .toList())));
    rules.on(DiceRolled.class, (table, roll) -> table.interrupt(THIRD_DIE, List.of(roll.player())));
    rules
        .action(Codec.of("third-die", ThrowDie.class, ThrowDie::new, Field.player()))
        .during(THIRD_DIE)
        .listed(player -> List.of(new ThrowDie(player)))
        .throwsDice(
            1,
            (game, action) -> ONE_DIE,
            (table, action, die) -> {
              table.resume(THIRD_DIE);
              if (die.total() == 6 && table.state(HELD).size() < BOX.size()) {
                table.interrupt(DRAW, List.of(action.player()));
              }
            });
    rules
        .action(Codec.of("omen", Draw.class, Draw::new, Field.player()))
        .during(DRAW)
        .listed(player -> List.of(new Draw(player)))
        .draws(
            (game, action) -> odds(deck(game.state(HELD))),
            (table, action, outcome) -> {
              table.emit(
                  card(
                      action.player(),
                      outcome.equals(Omen.GLORY.outcome()) ? Omen.GLORY : Omen.HARVEST));
              table.resume(DRAW);
            });
    rules
        .action(Codec.of("reap", Reap.class, Reap::new, Field.player()))
        .during(Phase.MAIN)
        .listed(player -> List.of(new Reap(player)))
        .require(
            Requirement.of(
                Refusal.Code.NO_SUCH_CARD,
                (game, reap) -> game.state(HELD).contains(card(reap.player(), Omen.HARVEST)),
                "that takes a harvest"))
        .does(
            (table, reap) -> {
              table.emit(new Reaped(reap.player()));
              table.give(reap.player(), Cards.of(Math.min(1, table.bank().count(GRAIN)), GRAIN));
            });
  }

  static Drawn card(Player player, Omen omen) {
    return new Drawn(player, Optional.of(omen), false);
  }

  private static List<Drawn> with(List<Drawn> held, Drawn card) {
    return Stream.concat(held.stream(), Stream.of(card))
        .sorted(Comparator.comparingInt(each -> each.player().seat()))
        .toList();
  }

  private static List<Drawn> without(List<Drawn> held, Drawn card) {
    List<Drawn> rest = new ArrayList<>(held);
    rest.remove(card);
    return List.copyOf(rest);
  }

  /** Returns the cards that are not known to be held. */
  private static List<Omen> deck(List<Drawn> held) {
    List<Omen> deck = new ArrayList<>(BOX);
    held.forEach(card -> card.omen().ifPresent(deck::remove));
    return deck;
  }

  private static List<Drawn> sample(List<Drawn> seen, RandomGenerator random) {
    List<Omen> unseen = deck(seen);
    List<Drawn> dealt = new ArrayList<>();
    for (Drawn card : seen) {
      dealt.add(
          card.omen().isPresent()
              ? card
              : card(card.player(), unseen.remove(random.nextInt(unseen.size()))));
    }
    return List.copyOf(dealt);
  }

  private static Odds odds(List<Omen> deck) {
    Odds.Builder odds = Odds.builder();
    deck.forEach(omen -> odds.add(omen.outcome(), 1));
    return odds.build();
  }

  private static Odds oneDie() {
    Odds.Builder odds = Odds.builder();
    IntStream.rangeClosed(1, 6).forEach(face -> odds.add(Outcome.dice(face), 1));
    return odds.build();
  }
}
