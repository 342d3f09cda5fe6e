package io.github.catanengine.examples.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.examples.bots.GreedyBot;
import io.github.catanengine.examples.cookbook.Cookbook;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.spi.VariantRegistry;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** What the browser tests share: one browser, and a fresh table for each test. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class AtTheTable {
  private static final String POSITION =
      """
      catan 1
      players red blue white
      board beginner
      has red settlements a1.N e4.S
      has red roads a1.NE
      has blue settlements c2.N
      has white settlements c2.S
      has blue cards 3 ore
      has white cards 2 grain
      """;

  Browser page;
  Sitting table;

  abstract Browser start() throws IOException;

  /**
   * Returns the size for Cities & Knights. Seafarers gets the other, and so does the other browser.
   */
  abstract Browser.Size knightsSize();

  @BeforeAll
  void openBrowser() throws IOException {
    page = start();
  }

  @AfterAll
  void closeBrowser() {
    page.close();
  }

  @AfterEach
  void leave() {
    List<String> faint = page.faintTexts();
    List<String> thrown = page.leave();
    table.close();
    table = null;
    assertThat(thrown).isEmpty();
    assertThat(faint).isEmpty();
  }

  void sit(Browser.Size size, GameState game) throws IOException {
    sit(size, game, AtTheTable::greedy, new Random(1));
  }

  void sit(Browser.Size size, GameState game, Function<Player, Bot> bots, RandomGenerator chance)
      throws IOException {
    table = new Sitting(page, game, game.players().get(0), bots, chance, 0);
    page.open(table.address(), size);
  }

  static Bot greedy(Player seat) {
    return new GreedyBot(new Random(seat.seat()));
  }

  static GameState position(String... lines) {
    return GameRecord.parse(POSITION + String.join("\n", lines)).state();
  }

  static GameConfig.Builder game(int players, String variants) {
    VariantRegistry registry = Cookbook.beside(VariantRegistry.installed());
    GameConfig.Builder game =
        GameConfig.builder()
            .players(
                List.of("red", "blue", "white", "orange", "green", "brown").subList(0, players))
            .seed(1);
    Splitter.on("; ").splitToStream(variants).map(registry::parse).forEach(game::addVariant);
    return game;
  }

  static RandomGenerator alwaysRolling(Outcome dice) {
    return new Random() {
      private static final long serialVersionUID = 1;

      @Override
      public int nextInt(int bound) {
        return Odds.twoDice().outcomes().indexOf(dice);
      }
    };
  }
}
