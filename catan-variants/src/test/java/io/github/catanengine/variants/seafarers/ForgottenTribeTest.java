package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.History;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Side;
import org.junit.jupiter.api.Test;

class ForgottenTribeTest {
  private static final String TRIBE =
      "scenario=forgotten-tribe gifts=c3.NW:any,c2.E:card,c3.NE:chit";

  @Test
  void aMovedShipTakesAGiftOnce() {
    History game =
        Bay.play(
            TRIBE,
            """
        has red settlements c2.NE
        has red ships c2.NE
        turn red rolled
        red sail c2.NE to c2.E
        red gift -> victory-point
        check points red 2
        red end
        blue roll -> 1 1
        blue end
        red roll -> 1 1
        red sail c2.E to c3.NW
        check moves red place-harbor=2
        """);
    assertThat(Bay.story(game))
        .containsExactly("red finds a card on c2.E", "red finds a harbor (any) on c3.NW");
    assertThat(game.state().state(ForgottenTribe.GIFTS_LEFT))
        .containsExactly(Gift.ofChit(Side.parse("c3.NE")));
    assertThat(Harbors.heldBy(game.state(), game.state().player("red")))
        .containsExactly(Harbor.ANY);
    assertThat(game.steps().get(1).seenByOnlooker().toString()).doesNotContain("victory");
    Bay.assertRefused(game, "red place-harbor c2.E ore", "no-piece-left", "holds no 'ore' harbor");
    Bay.assertRefused(
        game, "red place-harbor a1.NW any", "not-allowed", "at the player's building");
  }

  @Test
  void aCardFromTheSetUpCanBePlayedInTheFirstTurn() {
    Bay.play(
        TRIBE,
        """
        option first-player=listed
        red settle c2.NE
        red ship c2.E
        red gift -> knight
        blue settle a1.N
        blue road a1.NE
        blue settle b4.N
        blue gold ore
        blue road b4.NE
        red settle c1.SW
        red road c1.W
        check moves red knight=1 roll=1
        """);
  }

  @Test
  void aFriendlyRobberWithNoHexLeftStaysEvenOnClosedLand() {
    Bay.play(
        TRIBE,
        """
        variant friendly-robber
        has red settlements b1.NE b4.SE
        has blue settlements c1.SE e5.S
        turn red
        red roll -> 3 4
        check moves red pirate=11 robber=1
        red robber d2
        """);
  }

  @Test
  void aKeptHarborIsPlacedAsSoonAsThereIsACoast() {
    Bay.play(
        TRIBE,
        """
        has red settlements c1.NE
        has red roads c1.SW
        has red harbors wool ore
        has red cards 1 brick 1 lumber 1 wool 1 grain
        has blue cities a1.N
        has blue harbors any grain
        turn red rolled
        red settle c1.SW
        check moves red place-harbor=4
        red place-harbor c1.W ore
        red end
        check moves blue place-harbor=4
        blue place-harbor a1.NE any
        check moves blue roll=1
        """);
  }

  @Test
  void aPositionOwesItsHarborsAtOnce() {
    Bay.play(
        TRIBE,
        """
        variant harbormaster
        has red cities a1.N c1.SW
        has red harbors any any
        turn red
        check moves red place-harbor=4
        red place-harbor a1.NE any
        check holder harbormaster none
        red place-harbor c1.W any
        check holder harbormaster red
        """);
  }

  @Test
  void theLastCardsAreKeptForTheGifts() {
    History game =
        Bay.play(
            TRIBE,
            """
        has red cards 2 ore 2 wool 2 grain
        has blue knights 14
        has blue development victory-point victory-point victory-point
        has blue played monopoly monopoly road-building road-building year-of-plenty year-of-plenty
        turn red rolled
        red buy -> victory-point
        """);
    Bay.assertRefused(game, "red buy", "deck-empty", "kept for the gifts");
  }

  @Test
  void aPositionHasNoShipOnAGift() {
    assertThatThrownBy(() -> Bay.play(TRIBE, "has red ships c3.NE\nturn red"))
        .hasMessageContaining("no ship lies on a gift");
  }
}
