package io.github.catanengine.checker;

import static io.github.catanengine.checker.Breaches.breaks;
import static io.github.catanengine.checker.HouseRule.allowed;
import static io.github.catanengine.checker.HouseRule.briefly;
import static io.github.catanengine.checker.HouseRule.picking;
import static io.github.catanengine.checker.HouseRule.pickingZero;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.checker.HouseRule.Noted;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Variant;
import org.junit.jupiter.api.Test;

/** Variants that give a secret away or sample it wrongly, beside some that do neither. */
class LeakyVariantsTest {
  private static final StateKey<Integer> NUMBER = StateKey.of("number", Form.NUMBER);

  @Test
  void visiblePointsThatDependOnAHand() {
    breaks(
        Law.VIEWS,
        "decides visible points",
        briefly(
                HouseRule.of(
                    rules ->
                        rules.points(
                            (game, player) -> Math.min(1, game.count(player, Resource.ORE)))))
            .players(3)
            .costlyShare(0.1));
  }

  @Test
  void aRefusalThatTellsAHand() {
    Variant telltale =
        HouseRule.of(
            rules ->
                picking(rules, 0)
                    .require(
                        Requirement.of(
                            Refusal.Code.NOT_ALLOWED,
                            (game, pick) -> false,
                            (game, pick) ->
                                "next is " + game.hand(game.playersFrom(pick.player()).get(1))))
                    .does((table, pick) -> {}));

    breaks(Law.VIEWS, "next is", briefly(telltale).players(3).costlyShare(0.1));
  }

  /** Picking draws a secret number, 1 or 2, of which views show 0. */
  private static void drawSecretly(
      Rules rules,
      Hook.Redactor<Noted> event,
      Hook.Redactor<Integer> state,
      Hook.Sampler<Integer> sampler) {
    Odds odds = Odds.builder().add(Outcome.named("low"), 1).add(Outcome.named("high"), 1).build();
    rules.secretState(NUMBER, 1, state, sampler);
    rules.secretEvent(Noted.CODEC, event).changes(NUMBER, (old, noted) -> noted.number());
    pickingZero(rules)
        .draws(
            (game, pick) -> odds,
            (table, pick, drawn) ->
                table.emit(new Noted(drawn.equals(Outcome.named("low")) ? 1 : 2)));
  }

  @Test
  void anEventThatTellsWhatViewsKeep() {
    breaks(
        Law.VIEWS,
        "a secret that the view keeps",
        rules ->
            drawSecretly(
                rules,
                (noted, viewer) -> noted,
                (number, viewer) -> 0,
                (game, seen, random) -> 1 + random.nextInt(2)));
  }

  @Test
  void theSameSecretWellKeptPasses() {
    Variant discreet =
        HouseRule.of(
            rules ->
                drawSecretly(
                    rules,
                    (noted, viewer) -> new Noted(0),
                    (number, viewer) -> 0,
                    (game, seen, random) -> 1 + random.nextInt(2)));

    assertThat(briefly(discreet).games(1).run().failures()).isEmpty();
  }

  /** Picking 1 or 2 seals that number, of which views show 0. */
  private static void chooseSecretly(Rules rules, Hook.Redactor<Noted> event) {
    rules.secretState(
        NUMBER, 1, (number, viewer) -> 0, (game, seen, random) -> 1 + random.nextInt(2));
    rules.secretEvent(Noted.CODEC, event).changes(NUMBER, (old, noted) -> noted.number());
    picking(rules, 1, 2)
        .require(allowed((game, pick) -> pick.number() == 1 || pick.number() == 2))
        .does((table, pick) -> table.emit(new Noted(pick.number())));
  }

  @Test
  void anEventThatTellsASealedChoice() {
    breaks(
        Law.VIEWS,
        "a secret that the view keeps",
        rules -> chooseSecretly(rules, (noted, viewer) -> noted));
    Variant discreet =
        HouseRule.of(rules -> chooseSecretly(rules, (noted, viewer) -> new Noted(0)));
    assertThat(briefly(discreet).games(1).run().failures()).isEmpty();
  }

  @Test
  void aSecretMayBeToldAsItIsDropped() {
    Variant telling =
        HouseRule.of(
            rules -> {
              rules.secretState(
                  NUMBER,
                  1,
                  (number, viewer) -> number == 0 ? 0 : -1,
                  (game, seen, random) -> seen == 0 ? 0 : 1 + random.nextInt(9));
              rules.publicEvent(Noted.CODEC).changes(NUMBER, (old, noted) -> 0);
              pickingZero(rules).does((table, pick) -> table.emit(new Noted(table.state(NUMBER))));
            });
    assertThat(briefly(telling).run().failures()).isEmpty();
  }

  @Test
  void aSamplerThatForgetsWhatWasSeen() {
    breaks(
        Law.SAMPLING,
        "gives another view: 'number' was",
        rules ->
            drawSecretly(
                rules,
                (noted, viewer) -> noted,
                (number, viewer) -> number,
                (game, seen, random) -> 1));
  }
}
