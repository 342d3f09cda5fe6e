package io.github.catanengine.checker;

import static io.github.catanengine.checker.HouseRule.allowed;
import static io.github.catanengine.checker.HouseRule.briefly;
import static io.github.catanengine.checker.HouseRule.byDefault;
import static io.github.catanengine.checker.HouseRule.pickingZero;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Piece;
import io.github.catanengine.checker.HouseRule.Noted;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.StarterChosen;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a report says about variants that break no law. */
class WarningsTest {
  private static List<String> hooks(CheckReport report, boolean fired) {
    return report.usage().stream()
        .filter(usage -> usage.kind() == Usage.Kind.HOOK && (usage.count() > 0) == fired)
        .map(usage -> usage.name().replaceAll("^house | at WarningsTest.java:\\d+$", ""))
        .toList();
  }

  /** Declares a hook of each shape, which does something from some turn on. */
  private static Variant from(int turn) {
    return HouseRule.of(
        rules -> {
          rules.publicEvent(Noted.CODEC);
          rules.discardLimit((game, player, usual) -> game.turnNumber() >= turn ? 9 : usual);
          rules.points((game, player) -> game.turnNumber() >= turn ? 1 : 0);
          rules.require(BankTrade.class, allowed((game, trade) -> game.turnNumber() != turn));
          rules.routeJoin((game, corner, one, other) -> turn > 1000);
          rules.waive(
              Refusal.Code.NOT_CONNECTED,
              Piece.ROAD,
              rules.board().sides(),
              (game, road) -> game.turnNumber() >= turn);
          rules.on(
              DiceRolled.class,
              (table, roll) -> {
                if (table.turnNumber() >= turn) {
                  table.emit(new Noted(1));
                }
              });
        });
  }

  @Test
  void rulesThatNeverFireAreNamed() {
    CheckReport report = briefly(from(1_000_000)).verify();

    assertThat(hooks(report, false))
        .containsExactly(
            "discardLimit",
            "points",
            "require(BankTrade)",
            "routeJoin",
            "waive(not-connected, road)",
            "on(DiceRolled)");
    assertThat(report.warnings()).hasSize(7).endsWith("the event noted never took effect");
    assertThat(report.toString()).contains("passed", "Warning: the hook house points at ");
  }

  @Test
  void theSameRulesInForceGiveNoWarning() {
    CheckReport report = briefly(from(2)).verify();

    assertThat(report.warnings()).isEmpty();
    assertThat(hooks(report, true)).hasSize(6);
  }

  @Test
  void aReactionIsCountedOnceForEachEventThatItEmits() {
    Map<String, Long> counts = new HashMap<>();

    briefly(from(2))
        .verify()
        .usage()
        .forEach(usage -> counts.put(usage.name().split(" at ", -1)[0], usage.count()));

    assertThat(counts.get("house on(DiceRolled)")).isPositive().isEqualTo(counts.get("noted"));
  }

  @Test
  void aRequirementOfAnOwnActionNeedNeverRefuse() {
    Variant careful =
        HouseRule.of(
            rules ->
                pickingZero(rules)
                    .require(allowed((game, pick) -> true))
                    .does((table, pick) -> table.endTurn()));

    CheckReport report = briefly(careful).games(1).verify();

    assertThat(hooks(report, false)).containsExactly("action(pick).require");
    assertThat(report.warnings()).isEmpty();
  }

  @Test
  void aConditionInShortTakesEffectWhenItRefuses() {
    Variant careful =
        HouseRule.of(
            rules ->
                pickingZero(rules)
                    .when(Refusal.Code.NOT_ALLOWED, (game, player) -> true, "never said")
                    .does((table, pick) -> table.endTurn()));

    CheckReport report = briefly(careful).games(1).verify();

    assertThat(hooks(report, false)).containsExactly("action(pick).when(not-allowed, never said)");
    assertThat(report.warnings()).isEmpty();
  }

  @Test
  void aHookFindsItsOwnVariantInTheGame() {
    Variant vain =
        HouseRule.of(
            rules ->
                rules.points(
                    (game, player) -> game.variants().get(0) instanceof HouseRule ? 1 : 0));

    assertThat(hooks(briefly(vain).verify(), true)).containsExactly("points");
  }

  @Test
  void anAdvantageForWhoeverStartsShowsByTurnOrder() {
    StateKey<Integer> starter = StateKey.of("starter", Form.NUMBER);
    CheckReport report =
        byDefault(
                rules -> {
                  rules.publicState(starter, -1);
                  rules.publicEvent(Noted.CODEC).changes(starter, (old, noted) -> noted.number());
                  rules.on(
                      StarterChosen.class,
                      (table, chosen) -> table.emit(new Noted(chosen.player().seat())));
                  rules.points((game, player) -> game.state(starter) == player.seat() ? 2 : 0);
                })
            .games(3)
            .verify();

    assertThat(report.warnings())
        .anyMatch(warning -> warning.startsWith("imbalance: whoever plays 1st wins"))
        .noneMatch(warning -> warning.contains("seat"));
  }

  @Test
  void threeGamesOfAnEvenRuleCoverTheUsualTablesAndWarnOfNothing() {
    List<CheckProgress> progress = new ArrayList<>();

    CheckReport report =
        byDefault(rules -> rules.discardLimit((game, player, usual) -> usual + 1))
            .games(3)
            .onProgress(progress::add)
            .verify();

    assertThat(report.warnings()).isEmpty();
    assertThat(report.toString()).contains("Numbers of players: 2, 3, 4\n", "4th to play");
    assertThat(progress).hasSize(2003);
    assertThat(progress.get(1)).hasToString("checking: 2 of 3 games");
    assertThat(progress.get(2002)).hasToString("comparing: 2000 of 2000 games");
  }
}
