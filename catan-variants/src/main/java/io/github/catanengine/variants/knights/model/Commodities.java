package io.github.catanengine.variants.knights.model;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.cards.Resource;
import java.util.List;

/** The cards that only cities produce. They are held, stolen and traded like resources. */
public final class Commodities {
  /** From forests, and pays for science. */
  public static final Resource PAPER = Resource.commodity("paper");

  /** From pastures, and pays for trade. */
  public static final Resource CLOTH = Resource.commodity("cloth");

  /** From mountains, and pays for politics. */
  public static final Resource COIN = Resource.commodity("coin");

  /** All three. */
  public static final List<Resource> ALL = ImmutableList.of(PAPER, CLOTH, COIN);

  private Commodities() {}
}
