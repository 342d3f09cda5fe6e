package io.github.catanengine;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.rules.AddedRule;
import io.github.catanengine.internal.ruleset.ActionTerms;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.HelpLines;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.model.Explanation;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Help;
import io.github.catanengine.spi.Variant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a game's rules declare for their players: the types of action, and the {@link Help}. With it
 * an app can offer variants that it has never heard of. Immutable, and it knows only its view.
 *
 * <p>What nobody has explained gets a title made from its name, and an empty text.
 */
public final class Guide {
  private static final HelpLines BASE = BaseHelp.LINES;
  private static final ImmutableMap<Class<?>, Piece> BUILDS =
      ImmutableMap.of(
          BuildRoad.class, Piece.ROAD,
          BuildSettlement.class, Piece.SETTLEMENT,
          BuildCity.class, Piece.CITY);

  private final PlayerView view;
  private final HelpLines added;
  private final Catalogue catalogue;

  private Guide(PlayerView view) {
    this.view = view;
    this.added = view.packed().rules().hooks.help;
    this.catalogue = view.packed().rules().catalogue;
  }

  /** Returns the guide for a view. */
  public static Guide of(PlayerView view) {
    return new Guide(view);
  }

  /** Explains each of the game's variants. */
  public List<Explanation> variants() {
    return view.variants().stream().map(this::explain).collect(toImmutableList());
  }

  private Explanation explain(Variant variant) {
    return Explanation.of(
        HelpLines.titleOf(variant.name()),
        join(variant.settings().factory().description(), added.variants.get(variant.name())));
  }

  /** Explains what the game asks of the players that it awaits. */
  public Explanation phase() {
    Phase phase = view.phase();
    Explanation found =
        turn(view.turn())
            .filter(kind -> phase.equals(Phase.MAIN))
            .or(() -> last(BASE.phases.get(phase), added.phases.get(phase), view))
            .orElseGet(() -> unexplained(phase.name()));
    return Explanation.of(found.title(), join(found.text(), added.hints.get(phase)));
  }

  /** Explains a turn, unless it is of the usual kind. */
  public Optional<Explanation> turn(Turn turn) {
    return last(BASE.turns, added.turns, turn);
  }

  /** Returns a text for some of the words that are among choices, cards and holdings. */
  public Map<String, String> words() {
    return ImmutableMap.<String, String>builder()
        .putAll(BASE.words)
        .putAll(added.words)
        .buildKeepingLast();
  }

  /**
   * Returns every type of action in the game, the base game's first.
   *
   * @throws IllegalStateException if the view is an onlooker's
   */
  public List<ActionGuide> actions() {
    Player player =
        view.viewer().orElseThrow(() -> new IllegalStateException("an onlooker takes no action"));
    Set<Verb<?>> legal = view.legalActions().stream().map(catalogue::verb).collect(toSet());
    return catalogue.verbs().stream()
        .filter(verb -> !verb.isAbsent())
        .map(verb -> guide(verb, player, legal.contains(verb)))
        .collect(toImmutableList());
  }

  private ActionGuide guide(Verb<?> verb, Player player, boolean legal) {
    HelpLines lines = added.actions.containsKey(verb.type()) ? added : BASE;
    return ImmutableActionGuide.of(
        verb.codec(),
        Optional.of(verb.variant()).filter(name -> verb.isAdded()),
        lines.actions.getOrDefault(verb.type(), unexplained(verb.codec().name())),
        Optional.ofNullable(added.cards.getOrDefault(verb.type(), BASE.cards.get(verb.type()))),
        catalogue.end(verb) > catalogue.first(verb),
        legal || isTimely(verb, player),
        price(verb, player));
  }

  private boolean isTimely(Verb<?> verb, Player player) {
    if (view.hasResigned(player)) {
      return false;
    } else if (verb instanceof AddedRule<?> rule) {
      return rule.isOpenTo(view.packed(), player.seat());
    } else if (!view.phase().equals(Phase.MAIN)) {
      return false;
    } else if (verb.type() == Offer.class) {
      return view.options().playerTrades() && view.allows(Turn.Right.PLAYER_TRADE);
    } else if (!player.equals(view.currentPlayer())) {
      return false;
    } else if (verb.type() == BankTrade.class) {
      return view.allows(Turn.Right.BANK_TRADE);
    }
    return verb.type() == EndTurn.class
        || (price(verb, player).isPresent() && view.allows(Turn.Right.BUILD));
  }

  private Optional<Cards> price(Verb<?> verb, Player player) {
    if (verb instanceof AddedRule<?> rule) {
      return price(rule.terms(), player);
    } else if (verb.type() == BuyCard.class) {
      return Optional.of(view.developmentCardCost(player)).filter(cost -> view.deckSize() > 0);
    }
    return Optional.ofNullable(BUILDS.get(verb.type())).map(piece -> view.cost(player, piece));
  }

  private Optional<Cards> price(ActionTerms<?> terms, Player player) {
    if (terms.pricedPiece != null) {
      return Optional.of(terms.cost.plus(view.cost(player, terms.pricedPiece)));
    } else if (terms.fixedPrice != null) {
      return Optional.of(terms.cost.plus(terms.fixedPrice));
    }
    return terms.isPurchase()
            || terms.costOfForm != null
            || !terms.cost.isEmpty()
            || !terms.fees.isEmpty()
        ? Optional.of(terms.cost)
        : Optional.empty();
  }

  private static <T> Optional<Explanation> last(
      List<HelpLines.Conditional<T>> base, List<HelpLines.Conditional<T>> added, T subject) {
    return Streams.findLast(
            Stream.concat(base.stream(), added.stream())
                .filter(line -> line.when().test(code -> code.test(subject))))
        .map(HelpLines.Conditional::explanation);
  }

  private static Explanation unexplained(String name) {
    return Explanation.of(HelpLines.titleOf(name), "");
  }

  private static String join(String first, List<String> more) {
    return Stream.concat(Stream.of(first), more.stream()).collect(joining(" ")).strip();
  }
}
