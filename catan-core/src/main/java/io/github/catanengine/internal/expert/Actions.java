package io.github.catanengine.internal.expert;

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
import io.github.catanengine.actions.PlayKnight;
import io.github.catanengine.actions.PlayMonopoly;
import io.github.catanengine.actions.PlayRoadBuilding;
import io.github.catanengine.actions.PlayYearOfPlenty;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.actions.Withdraw;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Tells sorts of action apart. */
final class Actions {
  private static final Set<Class<?>> BASE_ACTIONS =
      Set.of(
          Accept.class,
          BankTrade.class,
          BuildCity.class,
          BuildRoad.class,
          BuildSettlement.class,
          BuyCard.class,
          Decline.class,
          Discard.class,
          EndTurn.class,
          MoveRobber.class,
          PlayKnight.class,
          PlayMonopoly.class,
          PlayRoadBuilding.class,
          PlayYearOfPlenty.class,
          Roll.class,
          Withdraw.class);

  private Actions() {}

  /** Returns whether an action is a variant's own. */
  static boolean isNovel(Action action) {
    return !BASE_ACTIONS.contains(action.getClass());
  }

  /** Returns whether an action of the main phase is beyond the {@link Planner}. */
  static boolean isUnplanned(Action action) {
    return isCardPlay(action) || isNovel(action);
  }

  static boolean isCardPlay(Action action) {
    return action instanceof PlayKnight
        || action instanceof PlayMonopoly
        || action instanceof PlayRoadBuilding
        || action instanceof PlayYearOfPlenty;
  }

  static boolean isBuilding(Action action) {
    return action instanceof BuildRoad
        || action instanceof BuildSettlement
        || action instanceof BuildCity;
  }

  static List<Action> those(List<Action> actions, Predicate<Action> test) {
    return actions.stream().filter(test).toList();
  }
}
