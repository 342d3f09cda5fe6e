package io.github.catanengine.variants.knights.model;

import io.github.catanengine.model.Step;
import io.github.catanengine.spi.PublicGame;

/**
 * What a game may wait for. While it does, it is in the step's {@linkplain Step#phase phase}, and
 * its {@linkplain PublicGame#task task} has the place and the number that are given here.
 *
 * <p>An area has its {@linkplain Area#number number}, and that of a player is their seat. The
 * number of a knight is its strength, plus 10 if it is active.
 */
public final class Steps {
  /** The throw of the event die. */
  public static final Step EVENT_DIE = Step.named("event-die");

  /** A draw from the deck that the event die shows. The number is the area's. */
  public static final Step DRAW = Step.named("draw-progress");

  /** A draw from any deck, by a player who tied for the best defence. */
  public static final Step REWARD = Step.named("defence-reward");

  /** The discard of a fifth progress card that was drawn off turn. */
  public static final Step HAND_LIMIT = Step.named("discard-progress");

  /** The choice of a city to lose to the barbarians. */
  public static final Step LOSE_CITY = Step.named("lose-city");

  /** The Aqueduct's resource, or a pass. */
  public static final Step AQUEDUCT = Step.named("aqueduct");

  /** The choice of a city for a metropolis. The number is the area's. */
  public static final Step METROPOLIS = Step.named("metropolis");

  /** The retreat of a knight from the place. The number is the knight's. */
  public static final Step RETREAT = Step.named("retreat");

  /** The Inventor's second hex. The place is the first. */
  public static final Step SWAP = Step.named("swap-tokens");

  /** The Smith's second promotion, or a pass. */
  public static final Step SECOND_PROMOTION = Step.named("second-promotion");

  /** The answer to a barter: a commodity, or a pass by one who has none. */
  public static final Step BARTER = Step.named("barter");

  /** The Master Merchant's picks. The number is the victim's. */
  public static final Step TAKE_CARDS = Step.named("take-cards");

  /** The Bishop's draw from one hand. The number is the victim's. */
  public static final Step TAX = Step.named("tax");

  /** The choice of a knight to lose to the Deserter. */
  public static final Step DISMISS = Step.named("dismiss");

  /** The placing of the Deserter's knight, or a pass. The number is that knight's. */
  public static final Step DESERTER_KNIGHT = Step.named("deserter-knight");

  /** The Diplomat's free road, or a pass. The place is where the old one lay. */
  public static final Step DIPLOMAT_ROAD = Step.named("diplomat-road");

  /** The Diplomat's free ship, or a pass. The place is where the old one lay. */
  public static final Step DIPLOMAT_SHIP = Step.named("diplomat-ship");

  /** The Spy's pick, or a pass. The number is the victim's. */
  public static final Step SPY = Step.named("take-progress");

  /** The gifts for a Wedding, from all who owe any. */
  public static final Step WEDDING = Step.named("wedding");

  private Steps() {}
}
