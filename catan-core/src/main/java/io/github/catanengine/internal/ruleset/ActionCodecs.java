package io.github.catanengine.internal.ruleset;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.PlayKnight;
import io.github.catanengine.actions.PlayMonopoly;
import io.github.catanengine.actions.PlayRoadBuilding;
import io.github.catanengine.actions.PlayYearOfPlenty;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.actions.Withdraw;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Optional;

/** The fields of the base game's actions, as records and JSON spell them. */
public final class ActionCodecs {
  public static final ImmutableList<Codec<? extends Action>> BASE =
      ImmutableList.of(
          Codec.of("roll", Roll.class, Roll::of, Field.player()),
          Codec.of("end", EndTurn.class, EndTurn::of, Field.player()),
          Codec.of(
              "road",
              BuildRoad.class,
              BuildRoad::of,
              Field.player(),
              Field.of("side", Form.SIDE, BuildRoad::side)),
          Codec.of(
              "settle",
              BuildSettlement.class,
              BuildSettlement::of,
              Field.player(),
              Field.of("corner", Form.CORNER, BuildSettlement::corner)),
          Codec.of(
              "city",
              BuildCity.class,
              BuildCity::of,
              Field.player(),
              Field.of("corner", Form.CORNER, BuildCity::corner)),
          Codec.of("buy", BuyCard.class, BuyCard::of, Field.player()),
          Codec.of(
              "bank",
              BankTrade.class,
              BankTrade::of,
              Field.player(),
              Field.of("gives", Form.RESOURCE, BankTrade::gives),
              Field.of("wants", Form.RESOURCE, BankTrade::wants).after("for")),
          Codec.of("knight", PlayKnight.class, PlayKnight::of, Field.player()),
          Codec.of("road-building", PlayRoadBuilding.class, PlayRoadBuilding::of, Field.player()),
          Codec.of(
              "year-of-plenty",
              PlayYearOfPlenty.class,
              PlayYearOfPlenty::of,
              Field.player(),
              Field.of("cards", Form.CARDS, PlayYearOfPlenty::cards)),
          Codec.of(
              "monopoly",
              PlayMonopoly.class,
              PlayMonopoly::of,
              Field.player(),
              Field.of("resource", Form.RESOURCE, PlayMonopoly::resource)),
          Codec.of(
              "discard",
              Discard.class,
              Discard::of,
              Field.player(),
              Field.of("cards", Form.CARDS, Discard::cards)),
          Codec.of(
              "robber",
              MoveRobber.class,
              ActionCodecs::robber,
              Field.player(),
              Field.of("hex", Form.HEX, MoveRobber::hex),
              Field.of("victim", Form.PLAYER.optional(), MoveRobber::victim)),
          Codec.of(
              "offer",
              Offer.class,
              ActionCodecs::offer,
              Field.player(),
              Field.of("gives", Form.CARDS, Offer::gives),
              Field.of("wants", Form.CARDS, Offer::wants).after("for"),
              Field.of("to", Form.PLAYER.optional(), Offer::to).after("to")),
          Codec.of(
              "accept",
              Accept.class,
              Accept::of,
              Field.player(),
              Field.of("offerer", Form.PLAYER, Accept::offerer)),
          Codec.of(
              "decline",
              Decline.class,
              Decline::of,
              Field.player(),
              Field.of("offerer", Form.PLAYER, Decline::offerer)),
          Codec.of("withdraw", Withdraw.class, Withdraw::of, Field.player()));

  private ActionCodecs() {}

  private static MoveRobber robber(Player player, Hex hex, Optional<Player> victim) {
    return victim.isPresent()
        ? MoveRobber.of(player, hex, victim.get())
        : MoveRobber.of(player, hex);
  }

  private static Offer offer(Player player, Cards gives, Cards wants, Optional<Player> to) {
    return to.isPresent()
        ? Offer.of(player, gives, wants, to.get())
        : Offer.of(player, gives, wants);
  }
}
