package io.github.catanengine.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.lang.ref.Reference;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** When games with other names have one definition of a variant's rules. */
class ShareableTest {
  private static final class Counted extends HouseRule {
    private final boolean shareable;
    private final Consumer<Rules> definition;
    private int definitions;

    Counted(String name, boolean shareable, Consumer<Rules> definition) {
      super(name, "Counts its definitions.");
      this.shareable = shareable;
      this.definition = definition;
    }

    @Override
    public boolean isShareable() {
      return shareable;
    }

    @Override
    public void define(Rules rules) {
      definitions++;
      definition.accept(rules);
    }
  }

  private static GameState start(Counted rule, String... names) {
    return GameState.start(
        GameConfig.builder()
            .players(names)
            .seed(names[0].length())
            .addVariant(rule.create())
            .build());
  }

  private static int definitionsForASecondTable(Counted rule, String... names) {
    GameState first = start(rule, "ann", "bob");
    int before = rule.definitions;
    try {
      start(rule, names);
      return rule.definitions - before;
    } finally {
      Reference.reachabilityFence(first); // Rules are shared for as long as they are in use.
    }
  }

  @Test
  void shareableRulesAreDefinedOnceForAnyNames() {
    assertThat(definitionsForASecondTable(new Counted("once", true, rules -> {}), "cy", "di"))
        .isZero();
  }

  @Test
  void allOthersAreDefinedApart() {
    assertThat(
            List.of(
                definitionsForASecondTable(new Counted("own", false, rules -> {}), "cy", "di"),
                definitionsForASecondTable(new Counted("who", true, Rules::players), "cy", "di"),
                definitionsForASecondTable(new Counted("where", true, Rules::board), "cy", "di"),
                definitionsForASecondTable(new Counted("more", true, rules -> {}), "a", "b", "c")))
        .allMatch(definitions -> definitions > 0);
  }

  @Test
  void sharedRulesCannotAskForThePlayersLater() {
    Counted late =
        new Counted(
            "late",
            true,
            rules -> rules.discardLimit((game, player, usual) -> rules.players().size()));
    GameState game = start(late, "ann", "bob");
    assertThatIllegalStateException()
        .isThrownBy(() -> game.discardLimit(game.player("ann")))
        .withMessageContaining("ask the game for its players");
  }

  record Wave(Player player, Player to) implements Action {}

  @Test
  void formsAreListedAmongEachGamesOwnPlayersEvenIfThereAreNone() {
    Counted waves =
        new Counted(
            "waves",
            true,
            rules ->
                rules
                    .action(Wave.class)
                    .during(Phase.MAIN)
                    .listedAmong(
                        (player, players) -> {
                          assertThat(players).contains(player);
                          return List.of();
                        })
                    .does((table, wave) -> {}));
    assertThat(definitionsForASecondTable(waves, "cy", "di")).isZero();
  }
}
