package io.github.catanengine.spi;

import com.google.common.base.CaseFormat;

/**
 * A variant without settings, and its own factory: override {@link #define}, and {@link #create()}
 * gives the {@link Variant}. One with settings extends that class instead.
 *
 * <p>The methods may be called many times and from any thread, so whatever changes during a game
 * belongs in a counter, a marker or a {@link StateKey}, never in a field.
 */
public abstract class HouseRule extends VariantFactory {
  /**
   * Declares a rule that is named after its class, {@code like-this}. Records hold that name, so
   * they need it to stay.
   */
  protected HouseRule() {
    super(HouseRule::nameOf, "A house rule.", Made::new);
  }

  /**
   * Declares a rule.
   *
   * @param name lower-case words joined by hyphens
   * @param description one sentence for people who choose among variants
   */
  protected HouseRule(String name, String description) {
    super(name, description, Made::new);
  }

  private static String nameOf(Class<?> type) {
    return CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, type.getSimpleName());
  }

  /** Returns the variant's {@linkplain Variant#order order}, by default 0. */
  public int order() {
    return 0;
  }

  /** Changes the components, as {@link Variant#equip} does. The default changes nothing. */
  public void equip(Equipment box) {}

  /** Changes the rules, as {@link Variant#define} does. The default changes nothing. */
  public void define(Rules rules) {}

  /** Returns whether the variant is {@linkplain Variant#isShareable shareable}, by default not. */
  public boolean isShareable() {
    return false;
  }

  private static final class Made extends Variant {
    private final HouseRule rule;

    Made(Settings settings) {
      super(settings);
      this.rule = (HouseRule) settings.factory();
    }

    @Override
    public int order() {
      return rule.order();
    }

    @Override
    public boolean isShareable() {
      return rule.isShareable();
    }

    @Override
    public void equip(Equipment box) {
      rule.equip(box);
    }

    @Override
    public void define(Rules rules) {
      rule.define(rules);
    }
  }
}
