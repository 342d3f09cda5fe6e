package io.github.catanengine.checker;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.ActionRule;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** A variant written in one expression. */
final class HouseRule extends Variant {
  private final Consumer<Equipment> equip;
  private final Consumer<Rules> define;

  /** An action with a number, for any rule. */
  record Pick(Player player, int number) implements Action {
    static final Codec<Pick> CODEC =
        Codec.of(
            "pick",
            Pick.class,
            Pick::new,
            Field.player(),
            Field.of("number", Form.NUMBER, Pick::number));
  }

  /** An event with a number, for any rule. */
  record Noted(int number) implements Event {
    static final Codec<Noted> CODEC =
        Codec.of("noted", Noted.class, Noted::new, Field.of("number", Form.NUMBER, Noted::number));
  }

  private HouseRule(Settings settings, Consumer<Equipment> equip, Consumer<Rules> define) {
    super(settings);
    this.equip = equip;
    this.define = define;
  }

  static Variant of(Consumer<Rules> define) {
    return of("house", box -> {}, define);
  }

  static Variant of(String name, Consumer<Equipment> equip, Consumer<Rules> define) {
    return new VariantFactory(
        name, "A test.", settings -> new HouseRule(settings, equip, define)) {}.create();
  }

  /** Returns a variant whose factory forgets its rules. */
  static Variant unlikeItsFactory(Consumer<Rules> define) {
    return new HouseRule(of(rules -> {}).settings(), box -> {}, define);
  }

  /** Adds picking to the main phase, with some numbers listed and any number allowed. */
  static ActionRule<Pick> picking(Rules rules, int... listed) {
    return rules
        .action(Pick.CODEC)
        .during(Phase.MAIN)
        .listed(player -> Arrays.stream(listed).mapToObj(n -> new Pick(player, n)).toList());
  }

  /** Adds picking to the main phase, with 0 as its only form. */
  static ActionRule<Pick> pickingZero(Rules rules) {
    return picking(rules, 0).require(allowed((game, pick) -> pick.number() == 0));
  }

  /** Adds picking to another phase, with 0 as its only form. */
  static ActionRule<Pick> pickingIn(Phase phase, Rules rules) {
    return rules
        .action(Pick.CODEC)
        .during(phase)
        .listed(player -> List.of(new Pick(player, 0)))
        .require(allowed((game, pick) -> pick.number() == 0));
  }

  static <T> Requirement<T> allowed(BiPredicate<Game, T> test) {
    return Requirement.of(Refusal.Code.NOT_ALLOWED, test, "not now");
  }

  /** Returns a checker with the default settings. */
  static VariantChecker byDefault(Consumer<Rules> define) {
    return VariantChecker.of(of(define));
  }

  /** Returns a checker of a few short games. */
  static VariantChecker briefly(Variant... variants) {
    return VariantChecker.of(variants)
        .options(Options.standard().withVictoryPoints(5))
        .games(2)
        .threads(1)
        .comparisonGames(0);
  }

  @Override
  public void equip(Equipment box) {
    equip.accept(box);
  }

  @Override
  public void define(Rules rules) {
    define.accept(rules);
  }
}
