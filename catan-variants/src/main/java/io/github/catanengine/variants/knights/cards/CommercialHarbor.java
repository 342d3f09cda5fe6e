package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Axis;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.Barter;
import io.github.catanengine.variants.knights.actions.Give;
import io.github.catanengine.variants.knights.actions.Pass;
import io.github.catanengine.variants.knights.actions.PlayCommercialHarbor;
import io.github.catanengine.variants.knights.events.BarterEnded;
import io.github.catanengine.variants.knights.events.BarterOffered;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Refusals;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.knights.rules.Declare;
import io.github.catanengine.variants.knights.rules.Tasks;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Commercial Harbor: for the rest of the turn, barter once with each opponent. You offer a resource
 * face down, and they must give a commodity for it if they have one.
 */
final class CommercialHarbor {
  /** What a barter asks of a {@link Give}. */
  static final Requirement<Give> ONE_COMMODITY =
      Requirement.of(
          Refusal.Code.WRONG_CARDS,
          (game, give) ->
              !Tasks.isDue(game, Steps.BARTER)
                  || (give.cards().size() == 1 && give.cards().kinds().get(0).isCommodity()),
          Wording.of(
              "cities-and-knights/barter-takes-commodity",
              "a barter is answered with one commodity"));

  /** What a barter asks of a {@link Pass}. */
  static final Requirement<Player> NO_COMMODITY =
      Requirement.of(
          Refusal.Code.WRONG_CARDS,
          (game, player) ->
              !Tasks.isDue(game, Steps.BARTER)
                  || game.hand(player).kinds().stream().noneMatch(Resource::isCommodity),
          Wording.of(
              "cities-and-knights/barter-must-give",
              "{player} holds a commodity, and must give one"),
          player -> player);

  /** 1 once the card has been played in this turn. */
  private static final Counter PLAYED = Counter.shared("commercial-harbor").forATurn();

  /** 1 for a player who has been offered a barter in this turn. */
  private static final Counter BARTERED = Counter.named("bartered").forATurn();

  /** The offer that awaits its answer. */
  private static final StateKey<Optional<BarterOffered>> OFFER =
      StateKey.of("barter", Form.of(Codec.of(BarterOffered.class)).optional());

  private CommercialHarbor() {}

  static void define(Rules rules) {
    rules.counter(PLAYED);
    rules.counter(BARTERED);
    Play.card(
            rules,
            ProgressCard.COMMERCIAL_HARBOR,
            PlayCommercialHarbor.class,
            (table, play) -> table.add(PLAYED, 1))
        .when(
            Requirement.of(
                Refusals.NO_EFFECT,
                (game, player) -> !isOpen(game),
                Wording.of(
                    "cities-and-knights/harbor-played",
                    "a Commercial Harbor has been played in this turn")))
        .when(Play.AN_OPPONENT_HOLDS_A_CARD);
    defineBarter(rules);
    defineOffer(rules);
  }

  private static void defineBarter(Rules rules) {
    rules.step(Steps.BARTER);
    Declare.action(rules, "barter", Barter.class)
        .during(Phase.MAIN)
        .secret("resource")
        .when(
            Requirement.of(
                Refusal.Code.NOT_ALLOWED,
                (game, player) -> isOpen(game),
                Wording.of(
                    "cities-and-knights/barter-needs-harbor",
                    "a barter needs a Commercial Harbor played in this turn")))
        .require(
            Play.opponent(
                Barter::partner,
                (game, partner) -> game.count(BARTERED, partner) == 0,
                Wording.of(
                    "cities-and-knights/barter-had", "{opponent:player} has had their one barter")))
        .require(
            Play.opponent(
                Barter::partner, (game, partner) -> game.handSize(partner) > 0, Play.EMPTY_HANDED))
        .require(Declare.resource(Barter::resource))
        .require(
            Requirement.of(
                Refusal.Code.NOT_ENOUGH_CARDS,
                (game, barter) -> game.count(barter.player(), barter.resource()) > 0,
                Wording.of(
                    "cities-and-knights/barter-lacks-resource", "{player} holds no {resource}"),
                Barter::player,
                Barter::resource))
        .does(CommercialHarbor::offer);
  }

  private static void defineOffer(Rules rules) {
    rules.secretState(
        OFFER,
        Optional.empty(),
        (open, viewer) -> open.map(offer -> seen(offer, viewer)),
        (game, open, random) -> open.map(offer -> guess(game, offer, random)));
    rules
        .secretEvent(Codec.of(BarterOffered.class), CommercialHarbor::seen)
        .changes(OFFER, (none, offer) -> Optional.of(offer));
    rules.feature(
        "barter",
        List.of(Axis.RESOURCE),
        (game, cells) ->
            game.state(OFFER)
                .flatMap(BarterOffered::resource)
                .ifPresent(card -> cells.add(1, card)));
    rules.event(BarterEnded.class).changes(OFFER, (offer, ended) -> Optional.empty());
    rules.invariant(
        "a barter is answered while a resource of the player on turn is on offer",
        game ->
            game.state(OFFER).filter(offer -> isBacked(game, offer)).isPresent()
                == game.agenda().stream().anyMatch(task -> task.step().equals(Steps.BARTER)));
  }

  private static boolean isOpen(Game game) {
    return game.count(PLAYED) > 0;
  }

  private static BarterOffered seen(BarterOffered offer, Optional<Player> viewer) {
    return viewer.equals(Optional.of(offer.player()))
        ? offer
        : BarterOffered.of(offer.player(), offer.partner(), Optional.empty());
  }

  /** A hand that was dealt no resource leaves the offer blank, and the invariant deals again. */
  private static BarterOffered guess(Game game, BarterOffered offer, RandomGenerator random) {
    List<Resource> held = resources(game.hand(offer.player()).kinds());
    return offer.resource().isPresent() || held.isEmpty()
        ? offer
        : BarterOffered.of(
            offer.player(), offer.partner(), Optional.of(held.get(random.nextInt(held.size()))));
  }

  private static boolean isBacked(Game game, BarterOffered offer) {
    return offer
        .resource()
        .filter(resources(game.hand(offer.player()).kinds())::contains)
        .isPresent();
  }

  private static List<Resource> resources(List<Resource> kinds) {
    return kinds.stream().filter(kind -> !kind.isCommodity()).toList();
  }

  private static List<Resource> commodities(Game game) {
    return game.resources().stream().filter(Resource::isCommodity).toList();
  }

  private static void offer(Table table, Barter barter) {
    table.emit(BarterOffered.of(barter.player(), barter.partner(), Optional.of(barter.resource())));
    table.add(BARTERED, barter.partner(), 1);
    table.schedule(Steps.BARTER, barter.partner());
  }

  static void exchange(Table table, Give give) {
    BarterOffered offer = table.state(OFFER).orElseThrow();
    Cards resource = Cards.of(offer.resource().orElseThrow());
    table.pass(offer.player(), give.player(), resource, resources(table.resources()));
    table.pass(give.player(), offer.player(), give.cards(), commodities(table));
    table.emit(BarterEnded.of(give.player()));
  }

  static void pass(Table table, Player partner) {
    table.showLack(partner, commodities(table));
    table.emit(BarterEnded.of(partner));
  }
}
