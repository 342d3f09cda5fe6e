package io.github.catanengine.internal.expert;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Extends one player's plans by a purchase, in the place where it scores best. */
final class Siting {
  private record Option(Situation situation, Action action) {}

  private final Game game;
  private final Player player;
  private final int seat;
  private final Judge judge;
  private final Map<Situation, List<Option>> roads = new HashMap<>();
  private float @Nullable [] cardOdds;

  Siting(Game game, Player player, Judge judge) {
    this.game = game;
    this.player = player;
    this.seat = player.seat();
    this.judge = judge;
  }

  /** Returns a plan with one more purchase, if there is a place for it. */
  Optional<Plan> extend(Plan plan, Purchase purchase, int[] price) {
    int[] rest = Hand.minus(plan.rest, price);
    Option best = null;
    double bestScore = Double.NEGATIVE_INFINITY;
    for (Option option : options(plan, purchase)) {
      double score = judge.score(option.situation(), seat, rest);
      if (score > bestScore
          && (plan.opening != null || game.allowsAt(option.action(), Cards.none()))) {
        best = option;
        bestScore = score;
      }
    }
    if (best == null) {
      return Optional.empty();
    }
    boolean takesRoom = purchase != Purchase.CARD && purchase != Purchase.CITY;
    Situation next = takesRoom ? best.situation().seenByAll(seat) : best.situation();
    Action opening = plan.opening == null ? best.action() : plan.opening;
    int draws = plan.draws + (purchase == Purchase.CARD ? 1 : 0);
    return Optional.of(new Plan(next, judge.outlook(next), seat, purchase, opening, draws, rest));
  }

  private List<Option> options(Plan plan, Purchase purchase) {
    Situation now = plan.situation;
    if (purchase.roads > now.holdings[seat].roadsLeft) {
      return List.of();
    }
    return switch (purchase) {
      case CARD ->
          plan.draws < now.scene.deckSize()
              ? List.of(new Option(now.withCard(seat, cardOdds()), BuyCard.of(player)))
              : List.of();
      case CITY -> cities(now);
      case LONGER_TRAIL, ROAD -> roads(plan, purchase == Purchase.LONGER_TRAIL);
      default -> settlements(now, purchase.roads);
    };
  }

  private List<Option> cities(Situation now) {
    Pieces pieces = now.layout.pieces;
    List<Option> options = new ArrayList<>();
    for (int at = 0; at < pieces.onCorner.length && now.holdings[seat].citiesLeft > 0; at++) {
      if (pieces.onCorner[at] == seat && pieces.production[at] == 1) {
        options.add(
            new Option(now.withCity(seat, at), BuildCity.of(player, pieces.atlas.corners.get(at))));
      }
    }
    return options;
  }

  private List<Option> settlements(Situation now, int roads) {
    Pieces pieces = now.layout.pieces;
    Frontier frontier = now.layout.frontiers[seat];
    List<Option> options = new ArrayList<>();
    for (int site : frontier.sites) {
      if (frontier.distance[site] == roads && now.holdings[seat].settlementsLeft > 0) {
        int[] way = frontier.wayTo(pieces.atlas, site);
        Situation reached = now;
        boolean dry = true;
        for (int side : way) {
          reached = reached.withRoad(seat, side);
          dry &= pieces.land.dry[side];
        }
        Action first =
            roads == 0
                ? BuildSettlement.of(player, pieces.atlas.corners.get(site))
                : BuildRoad.of(player, pieces.atlas.sides.get(way[0]));
        if (dry) {
          options.add(new Option(reached.withSettlement(seat, site), first));
        }
      }
    }
    return options;
  }

  private List<Option> roads(Plan plan, boolean lengthening) {
    int length = plan.situation.layout.trails[seat].length;
    List<Option> options = new ArrayList<>(roads.computeIfAbsent(plan.situation, this::allRoads));
    options.removeIf(road -> (road.situation().layout.trails[seat].length > length) != lengthening);
    return options;
  }

  private List<Option> allRoads(Situation now) {
    Pieces pieces = now.layout.pieces;
    byte[] distance = now.layout.frontiers[seat].distance;
    List<Option> options = new ArrayList<>();
    for (int side = 0; side < pieces.onSide.length; side++) {
      int[] ends = pieces.atlas.ends[side];
      if ((distance[ends[0]] == 0 || distance[ends[1]] == 0)
          && pieces.onSide[side] == Pieces.NOBODY
          && pieces.land.dry[side]) {
        options.add(
            new Option(
                now.withRoad(seat, side), BuildRoad.of(player, pieces.atlas.sides.get(side))));
      }
    }
    return options;
  }

  /** Returns the odds of each base kind among the cards that the player has not seen. */
  private float[] cardOdds() {
    if (cardOdds == null) {
      List<DevelopmentCard> unseen = new ArrayList<>(game.deck());
      for (Player other : game.players()) {
        if (!other.equals(player)) {
          unseen.addAll(game.developmentCards(other));
        }
      }
      cardOdds = Holdings.countByKind(unseen);
      for (int kind = 0; kind < cardOdds.length; kind++) {
        cardOdds[kind] /= unseen.size();
      }
    }
    return cardOdds;
  }
}
