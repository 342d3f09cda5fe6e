package io.github.catanengine.internal.expert;

import io.github.catanengine.Playout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Games that fit what the bot knows at one decision, dealt as they are asked for. Read only. */
final class Deals {
  private final Supplier<Playout> dealer;
  private final long seed;
  private final List<Playout> dealt = new ArrayList<>();

  Deals(Supplier<Playout> dealer, long seed) {
    this.dealer = dealer;
    this.seed = seed;
  }

  Playout get(int deal) {
    while (dealt.size() <= deal) {
      dealt.add(dealer.get());
    }
    return dealt.get(deal);
  }

  /** Returns a seed for the choices that others make in a deal. */
  long seedOf(int deal) {
    return seed + deal;
  }
}
