package io.github.catanengine.variants.seafarers;

import com.google.common.collect.Lists;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.events.SettlementBuilt;
import io.github.catanengine.events.TurnStarted;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * The Forgotten Tribe: ships collect {@linkplain Gift gifts} from islands that nobody may settle.
 */
public final class ForgottenTribe extends Scenario {
  /** {@code gifts=}: the gifts as the game starts. */
  public static final Setting<List<Gift>> GIFTS =
      Setting.list(
          "gifts",
          Gift.SYNTAX,
          Gift::parse,
          Gift::toString,
          "forgotten-tribe: the gifts and their lanes");

  /** The gifts that are still on the board. */
  public static final StateKey<List<Gift>> GIFTS_LEFT =
      StateKey.of("gifts", Form.of(Codec.of(Gift.class)).list());

  /** Waits for a {@link DrawGift}. */
  public static final Step DRAW_GIFT = Step.named("gift");

  static final Codec<DrawGift> GIFT_VERB = Codec.of(DrawGift.class).named("gift");

  ForgottenTribe() {
    super("forgotten-tribe", "The Forgotten Tribe", 13, GIFTS);
  }

  @Override
  protected Optional<String> map(int players) {
    return OwnMap.builtIn(this);
  }

  @Override
  protected Settings dealSettings(Settings map, RandomGenerator random) {
    List<Gift> gifts = map.get(GIFTS);
    Iterator<Harbor> kinds =
        Shuffles.of(gifts.stream().flatMap(gift -> gift.harbor().stream()).toList(), random);
    List<Gift> dealt = new ArrayList<>();
    gifts.forEach(
        gift ->
            dealt.add(gift.harbor().isEmpty() ? gift : Gift.ofHarbor(gift.side(), kinds.next())));
    return map.with(GIFTS, dealt);
  }

  @Override
  public void define(Rules rules, Settings settings, Chart chart) {
    Places<Hex> land = chart.land();
    Places<Hex> numbered = chart.numbered();
    Settling.restrict(
        rules,
        land.corners().minus(numbered.corners()),
        building -> false,
        Wording.of("seafarers/closed.no-token", "{corner} touches no hex with a number token"));
    rules.keepRobberOff(land.minus(numbered));
    defineGifts(rules, chart, Items.of(settings, GIFTS));
    defineCards(rules);
    defineHarbors(rules, chart);
    rules.artwork(ScenarioArt::gifts);
    SeaFeatures.gifts(rules);
  }

  private static void defineGifts(Rules rules, Chart chart, List<Gift> gifts) {
    List<Side> sides = Lists.transform(gifts, Gift::side);
    Items.checkAmong(GIFTS, sides, chart.lanes(), "a lane");
    Items.checkDistinct(GIFTS, sides);
    rules.publicState(GIFTS_LEFT, gifts);
    rules
        .event(GiftTaken.class)
        .changes(
            GIFTS_LEFT,
            (left, taken) -> left.stream().filter(gift -> !gift.equals(taken.gift())).toList());
    rules.invariant(
        "no ship lies on a gift",
        game ->
            game.state(GIFTS_LEFT).stream()
                .noneMatch(
                    gift ->
                        game.players().stream()
                            .anyMatch(player -> Ships.of(game, player).contains(gift.side()))));
    rules.invariant(
        "the gifts that are left are some of the first ones",
        game ->
            gifts.stream()
                .filter(game.state(GIFTS_LEFT)::contains)
                .toList()
                .equals(game.state(GIFTS_LEFT)));
    Seafarers.onShipArrival(
        rules,
        (table, player, side) ->
            table.state(GIFTS_LEFT).stream()
                .filter(gift -> gift.side().equals(side))
                .forEach(gift -> take(table, player, gift)));
  }

  private static void take(Table table, Player player, Gift gift) {
    table.emit(GiftTaken.of(player, gift));
    switch (gift.kind()) {
      case CHIT -> table.add(Seafarers.CHITS, player, 1);
      case CARD -> table.schedule(DRAW_GIFT, player);
      case HARBOR -> {
        Harbors.add(table, player, gift.harbor().orElseThrow(), 1);
        askForHarbor(table, player);
      }
    }
  }

  private static void defineCards(Rules rules) {
    rules.step(DRAW_GIFT);
    rules
        .action(GIFT_VERB)
        .answers(DRAW_GIFT)
        .listed()
        .readsOutcome(line -> line.read(Form.DEVELOPMENT_CARD).outcome())
        .draws(
            (game, draw) -> deckOdds(game),
            (table, draw, card) ->
                table.draw(draw.player(), DevelopmentCard.named(card.toString())));
    rules.require(
        BuyCard.class,
        Requirement.of(
            Refusal.Code.DECK_EMPTY,
            (game, buy) ->
                game.deckSize()
                    > game.state(GIFTS_LEFT).stream()
                        .filter(gift -> gift.kind() == Gift.Kind.CARD)
                        .count(),
            Wording.of(
                "seafarers/cards-kept-for-gifts",
                "the cards left in the deck are kept for the gifts")));
  }

  private static Odds deckOdds(Game game) {
    Odds.Builder odds = Odds.builder();
    game.deck().forEach(card -> odds.add(card.outcome(), 1));
    return odds.build();
  }

  private static void defineHarbors(Rules rules, Chart chart) {
    Harbors.define(
        rules,
        (game, player) -> chart.freeCoastsIn(game).and(game.survey().buildings(player).sides()),
        Wording.of(
            "seafarers/no-own-coast",
            "{side} is not a coast at the player's building that is clear of other harbors"),
        ForgottenTribe::askForHarbor);
    rules.on(SettlementBuilt.class, (table, built) -> askForHarbor(table, built.player()));
    rules.on(TurnStarted.class, (table, started) -> askForHarbor(table, table.currentPlayer()));
    rules.onPosition(table -> askForHarbor(table, table.currentPlayer()));
    rules
        .notation()
        .holding(
            "harbors",
            (table, player, line) ->
                line.read(Form.HARBOR.list()).forEach(kind -> Harbors.add(table, player, kind, 1)),
            (game, player) -> Harbors.heldBy(game, player).stream().map(Harbor::toString).toList());
  }

  private static void askForHarbor(Table table, Player player) {
    if (player.equals(table.currentPlayer()) && table.canAnswer(Harbors.PLACE, player)) {
      table.schedule(Harbors.PLACE, player);
    }
  }
}
