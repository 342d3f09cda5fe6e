package io.github.catanengine.checker;

import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.Resign;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.ruleset.Harbors;
import io.github.catanengine.internal.ruleset.Numbering;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Makes up actions from the game's codecs. Most are illegal. They lean towards the variants' verbs,
 * the awaited player and cards in hand, so that some get past the first refusal.
 */
final class ArbitraryActions {
  private static final int[] ODD_NUMBERS = {
    -1, -2, 13, 20, 100, Integer.MAX_VALUE, Integer.MIN_VALUE
  };
  private static final Hex FAR_HEX = Hex.parse("z26");
  private static final Player STRANGER = Player.of(14, "stranger");
  private static final Resource FOREIGN_CARD = Resource.named("foreign-card");

  /** One part in this many is one that the game does not have. */
  private static final int FOREIGN = 40;

  private final Ruleset rules;
  private final List<Verb<?>> added;

  /** All but resigning, which would end most games before they began. */
  private final List<Verb<?>> verbs;

  private final RandomGenerator random;

  ArbitraryActions(Ruleset rules, RandomGenerator random) {
    this.rules = rules;
    this.added = rules.catalogue.addedVerbs();
    this.verbs =
        rules.catalogue.verbs().stream().filter(verb -> verb.type() != Resign.class).toList();
    this.random = random;
  }

  /** Returns an action of one of the game's players, unless its constructor refused the parts. */
  Optional<Action> next(GameState game, Player actor) {
    Codec<? extends Action> codec =
        pick(!added.isEmpty() && random.nextBoolean() ? added : verbs).codec();
    Player player = random.nextInt(4) == 0 ? pick(game.players()) : actor;
    List<Object> parts = new ArrayList<>(codec.fields().size());
    parts.add(player);
    for (int i = 1; i < codec.fields().size(); i++) {
      parts.add(part(codec.fields().get(i).form(), game, player));
    }
    try {
      return Optional.of(codec.create(parts));
    } catch (IllegalArgumentException senseless) {
      return Optional.empty();
    }
  }

  private Object part(Form<?> form, GameState game, Player player) {
    boolean foreign = random.nextInt(FOREIGN) == 0;
    return switch (form.kind()) {
      case NUMBER -> number();
      case COUNT -> Math.max(0, number());
      case FLAG, SWITCH -> random.nextBoolean();
      case WORD -> foreign ? "foreign-word" : word(player);
      case CHOICE -> pick(List.copyOf(form.words().values()));
      case PLAYER -> foreign ? STRANGER : pick(rules.roster.owners().all());
      case TERRAIN -> pick(rules.box.terrains.all());
      case HARBOR -> pick(Harbors.of(game.resources()));
      case AWARD -> pick(game.awards());
      case HEX -> foreign ? FAR_HEX : pick(game.board().hexes());
      case CORNER -> pick(foreign ? FAR_HEX.corners() : game.board().corners());
      case SIDE -> pick(foreign ? FAR_HEX.sides() : game.board().sides());
      case RESOURCE -> foreign ? FOREIGN_CARD : pick(game.resources());
      case CARDS -> foreign ? Cards.of(FOREIGN_CARD) : cards(game, player);
      case DEVELOPMENT_CARD -> pick(game.developmentCardKinds());
      case PIECE -> pick(game.pieceKinds());
      case OPTIONAL ->
          random.nextBoolean()
              ? Optional.empty()
              : Optional.of(part(form.element().orElseThrow(), game, player));
      case LIST ->
          Stream.generate(() -> part(form.element().orElseThrow(), game, player))
              .limit(random.nextInt(4))
              .toList();
      default -> throw new IllegalStateException("no action holds such a field");
    };
  }

  private int number() {
    return switch (random.nextInt(8)) {
      case 0 -> ODD_NUMBERS[random.nextInt(ODD_NUMBERS.length)];
      case 1, 2, 3 -> random.nextInt(13);
      default -> random.nextInt(4);
    };
  }

  /** Borrows a word from a listed action, as nothing else says which words a variant knows. */
  private String word(Player player) {
    return wordOf(pick(added), player).orElse("word");
  }

  private <A extends Action> Optional<String> wordOf(Verb<A> verb, Player player) {
    Numbering<A> forms = rules.catalogue.numbering(verb);
    if (forms.size() == 0) {
      return Optional.empty();
    }
    return pick(verb.codec().fields()).get(forms.form(player, random.nextInt(forms.size())))
            instanceof String word
        ? Optional.of(word)
        : Optional.empty();
  }

  private Cards cards(GameState game, Player player) {
    if (random.nextBoolean()) {
      return someOf(game.hand(player), 1 + random.nextInt(4));
    }
    Cards cards = Cards.none();
    for (int kinds = random.nextInt(3); kinds > 0; kinds--) {
      int count = random.nextInt(FOREIGN) == 0 ? 5000 : 1 + random.nextInt(2);
      cards = cards.plus(count, pick(game.resources()));
    }
    return cards;
  }

  /** Returns an offer that is likely to be legal, if the player has anything to give. */
  Optional<Action> offer(GameState game, Player player) {
    Cards gives = someOf(game.hand(player), 1 + random.nextInt(2));
    Cards wants = Cards.of(pick(game.resources()));
    Player to = player.equals(game.currentPlayer()) ? pick(game.players()) : game.currentPlayer();
    if (gives.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        to.equals(player) ? Offer.of(player, gives, wants) : Offer.of(player, gives, wants, to));
  }

  /** Returns up to some cards out of a hand. */
  Cards someOf(Cards hand, int most) {
    List<Resource> kinds = hand.kinds();
    Cards some = Cards.none();
    for (int i = 0; i < most && !kinds.isEmpty(); i++) {
      Resource kind = pick(kinds);
      some = some.count(kind) < hand.count(kind) ? some.plus(1, kind) : some;
    }
    return some;
  }

  private <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }
}
