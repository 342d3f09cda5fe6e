package io.github.catanengine.variants.noearlysevens;

import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;

/** {@code no-early-sevens}: in the first rounds, a production roll is never a 7. */
public final class NoEarlySevens extends Variant {
  private static final Setting<Integer> ROUNDS =
      Setting.number("rounds", 2, 0, 999, "how many rounds go without a 7");

  private NoEarlySevens(Settings settings) {
    super(settings);
  }

  /** Returns the variant for two rounds. */
  public static NoEarlySevens standard() {
    return new NoEarlySevens(new Factory().defaults());
  }

  /** Returns the variant for 0 to 999 rounds, or throws IllegalArgumentException. */
  public NoEarlySevens withRounds(int rounds) {
    return new NoEarlySevens(settings().with(ROUNDS, rounds));
  }

  @Override
  public void define(Rules rules) {
    int rounds = settings().get(ROUNDS);
    rules.rollOdds(
        (game, usual) -> game.round() > rounds ? usual : usual.filter(dice -> dice.total() != 7));
  }

  @Override
  public boolean isShareable() {
    return true;
  }

  /** Makes the variant by name, for registries. */
  public static final class Factory extends VariantFactory {
    /** Declares the name and the setting. */
    public Factory() {
      super("no-early-sevens", "No 7 is rolled in the first rounds.", NoEarlySevens::new, ROUNDS);
    }
  }
}
