package io.github.catanengine.variants.seafarers;

import io.github.catanengine.History;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.variants.Games;
import java.util.function.Consumer;

/** A variant made of lambdas. */
final class HouseRule extends Variant {
  private final Consumer<Equipment> equipment;
  private final Consumer<Rules> definition;

  private HouseRule(Settings settings, Consumer<Equipment> equipment, Consumer<Rules> definition) {
    super(settings);
    this.equipment = equipment;
    this.definition = definition;
  }

  static Variant of(Consumer<Rules> definition) {
    return of(box -> {}, definition);
  }

  static Variant of(Consumer<Equipment> equipment, Consumer<Rules> definition) {
    return new VariantFactory(
        "house-rule",
        "A test's own.",
        settings -> new HouseRule(settings, equipment, definition)) {}.create();
  }

  /** Plays a record of red and blue with the rule. */
  static History play(Variant rule, String record) {
    return RecordReader.standard()
        .withVariants(Games.VARIANTS.with(rule.settings().factory()))
        .parse("catan 1\nplayers red blue\nvariant house-rule\n" + record);
  }

  @Override
  public void equip(Equipment box) {
    equipment.accept(box);
  }

  @Override
  public void define(Rules rules) {
    definition.accept(rules);
  }
}
