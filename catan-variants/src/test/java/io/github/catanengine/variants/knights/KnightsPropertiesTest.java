package io.github.catanengine.variants.knights;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import io.github.catanengine.ActionIndex;
import io.github.catanengine.CardCounter;
import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.events.CardsPassed;
import io.github.catanengine.events.DiscardRequired;
import io.github.catanengine.laws.Configs;
import io.github.catanengine.laws.Laws;
import io.github.catanengine.laws.RandomPlay;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Deck;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.variants.fivesix.FiveSix;
import io.github.catanengine.variants.friendlyrobber.FriendlyRobber;
import io.github.catanengine.variants.harbormaster.Harbormaster;
import io.github.catanengine.variants.knights.actions.PlayMerchant;
import io.github.catanengine.variants.knights.actions.PlaySaboteur;
import io.github.catanengine.variants.knights.events.DefenderNamed;
import io.github.catanengine.variants.knights.model.Area;
import io.github.catanengine.variants.knights.model.Decks;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.soccer.SoccerField;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

/** What holds in whole games, with any options, alone and with other variants. */
@Tag("whole-games")
@PropertyDefaults(tries = 4, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class KnightsPropertiesTest {
  @Provide
  Arbitrary<History> games() {
    Variant knights = CitiesAndKnights.standard();
    return Arbitraries.oneOf(
            Configs.of(2, 4, knights),
            Configs.of(3, 4, knights, SoccerField.standard(), FriendlyRobber.standard()),
            Configs.of(5, 6, knights, FiveSix.standard(), Harbormaster.standard()))
        .map(RandomPlay::game);
  }

  private static List<GameState> states(History game) {
    return Lists.transform(game.steps(), Events::state);
  }

  private static long marked(GameState game, Marker marker, Player player) {
    return game.marked(marker).stream()
        .filter(place -> game.pieceAt(place).orElseThrow().owner().equals(player))
        .count();
  }

  @Property(seed = "1")
  void commoditiesAndProgressCardsAreConserved(@ForAll("games") History game) {
    for (GameState state : states(game)) {
      Cards all = Laws.resourceCards(state, List.of());
      for (Area area : Area.ALL) {
        assertThat(all.count(area.commodity())).isEqualTo(state.players().size() > 4 ? 18 : 12);
        Deck<ProgressCard> deck = Decks.of(area);
        List<ProgressCard> found = new ArrayList<>(deck.stock(state));
        deck.queue(state).forEach(card -> found.add(card.orElseThrow()));
        for (Player player : state.players()) {
          found.addAll(deck.hand(state, player));
          found.addAll(deck.faceUp(state, player));
        }
        assertThat(found.stream().sorted().toList()).hasSize(18).isEqualTo(deck.cards());
      }
    }
  }

  @Property(seed = "2")
  void piecesAndWallsAreConserved(@ForAll("games") History game) {
    for (GameState state : states(game)) {
      for (Player player : state.players()) {
        int reduced = (int) marked(state, Markers.REDUCED, player);
        Map<Piece, Integer> pieces = Laws.pieces(state, player);
        pieces.merge(Piece.SETTLEMENT, -reduced, Integer::sum);
        pieces.merge(Piece.CITY, reduced, Integer::sum);
        assertThat(pieces).isEqualTo(Laws.pieces(game.start(), player));
        assertThat(marked(state, Markers.WALL, player)).isLessThanOrEqualTo(3);
      }
    }
  }

  @Property(seed = "3")
  void theDiscardLimitFollowsWalls(@ForAll("games") History game) {
    for (Events step : game.steps()) {
      GameState state = step.state();
      for (Player player : state.players()) {
        long limit = state.options().discardLimit() + 2 * marked(state, Markers.WALL, player);
        assertThat(state.discardLimit(player)).isEqualTo(limit);
        if (!(step.action() instanceof PlaySaboteur)) {
          step.ofType(DiscardRequired.class).stream()
              .filter(required -> required.player().equals(player))
              .forEach(required -> assertThat((long) state.handSize(player)).isGreaterThan(limit));
        }
      }
    }
  }

  @Property(seed = "4")
  void anAreaHasOneMetropolisOnceSomebodyHasLevelFour(@ForAll("games") History game) {
    for (GameState state : states(game)) {
      for (Area area : Area.ALL) {
        int best =
            state.players().stream()
                .mapToInt(p -> state.count(area.level(), p))
                .max()
                .orElseThrow();
        if (!state.phase().equals(Steps.METROPOLIS.phase())) {
          assertThat(state.marked(area.metropolis()))
              .hasSize(best >= 4 ? 1 : 0)
              .map(place -> state.pieceAt(place).orElseThrow())
              .allMatch(city -> city.piece().equals(Piece.CITY))
              .allMatch(city -> state.count(area.level(), city.owner()) == best);
        }
      }
    }
  }

  @Property(seed = "5")
  void scoresEqualAPlainRecount(@ForAll("games") History game) {
    int[] defenders = new int[game.start().players().size()];
    Player merchant = null;
    for (Events step : game.steps()) {
      GameState state = step.state();
      step.ofType(DefenderNamed.class).forEach(named -> defenders[named.player().seat()]++);
      merchant = step.action() instanceof PlayMerchant ? step.action().player() : merchant;
      for (Player player : state.players()) {
        long points = (long) defenders[player.seat()] + (player.equals(merchant) ? 1 : 0);
        for (PlacedPiece placed : state.pieces()) {
          points += placed.owner().equals(player) ? placed.piece().points() : 0;
        }
        for (Award award : state.awards()) {
          points += state.holder(award).equals(Optional.of(player)) ? award.points() : 0;
        }
        for (Area area : Area.ALL) {
          points += 2 * marked(state, area.metropolis(), player);
          points += Decks.of(area).faceUp(state, player).size();
        }
        assertThat(state.points(player)).isEqualTo(points);
      }
    }
  }

  @Property(seed = "6")
  void anActionIsListedExactlyWhenCheckAllowsIt(@ForAll("games") History game) {
    ActionIndex index = ActionIndex.of(game.start().config());
    Set<Phase> seen = new HashSet<>();
    for (GameState state : states(game)) {
      if (seen.add(state.phase()) || state.version() % 149 == 0) {
        state.awaited().forEach(player -> Laws.assertListAgreesWithCheck(state, index, player));
      }
    }
  }

  @Property(seed = "7")
  void countsBoundTheTrueHandsAndSamplesLookTheSame(@ForAll("games") History game) {
    Player viewer = game.start().players().get(0);
    Random random = new Random(game.size());
    CardCounter counter = CardCounter.of(game.start().view(viewer));
    for (Events step : game.steps()) {
      GameState state = step.state();
      counter = counter.after(step.seenBy(viewer), state.view(viewer));
      if (state.version() % 19 == 0 || !step.ofType(CardsPassed.class).isEmpty()) {
        for (Player player : state.players()) {
          assertThat(state.hand(player).contains(counter.atLeast(player))).isTrue();
          assertThat(counter.atMost(player).contains(state.hand(player))).isTrue();
        }
        assertThat(counter.sample(random).view(viewer)).isEqualTo(state.view(viewer));
      }
    }
  }
}
