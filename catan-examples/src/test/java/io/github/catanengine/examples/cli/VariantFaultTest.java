package io.github.catanengine.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.SettlementBuilt;
import io.github.catanengine.events.TurnEnded;
import io.github.catanengine.model.Pile;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Table;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VariantFaultTest {
  public static final class Faulty extends VariantFactory {
    private static final Setting<Integer> KIND = Setting.number("kind", 0, 0, 4, "how it fails");

    public Faulty() {
      super("faulty", "Fails early in the game.", Faulty::make, KIND);
    }

    private static Variant make(Settings settings) {
      return new Variant(settings) {
        @Override
        public void define(Rules rules) {
          rules.on(TurnEnded.class, (table, event) -> fail(table, settings.get(KIND)));
          rules.on(SettlementBuilt.class, (table, event) -> fail(table, settings.get(KIND)));
        }
      };
    }

    private static void fail(Table table, int kind) {
      switch (kind) {
        case 0 -> throw new IllegalArgumentException("unknown variant");
        case 1 -> throw new AssertionError("broken");
        case 2 -> throw new NoClassDefFoundError("Library");
        case 3 -> throw new StackOverflowError();
        default ->
            table.move(Pile.BANK, Pile.hand(table.currentPlayer()), Cards.of(20, Resource.ORE));
      }
    }
  }

  @TempDir Path folder;
  private Path plugin;

  @BeforeEach
  void declare() throws IOException {
    plugin = CatanCall.plugin(folder, Faulty.class);
  }

  private static void assertFault(CatanCall call) {
    assertThat(call.err()).contains("catan: a fault in the variant faulty", "\tat ");
    assertThat(call.status()).isEqualTo(70);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void isNotBlamedOnTheRecordOrTheCall(int kind) throws IOException {
    String variant = "faulty kind=" + kind;
    Path record =
        Files.writeString(
            folder.resolve("a.game"),
            "catan 1\nplayers a b\nseed 1\nvariant " + variant + "\nturn a rolled\na end\n");

    CatanCall replay = CatanCall.of("replay", "--plugin", plugin, record);
    assertFault(replay);
    assertThat(replay.err()).contains(record.toString());
    assertFault(CatanCall.of("show", "--plugin", plugin, record));
    for (String bots : List.of("random,random", "greedy,mcts")) {
      CatanCall simulate =
          CatanCall.of(
              "simulate", "--plugin", plugin, "--variant", variant, "--bots", bots, "--seed=12");
      assertFault(simulate);
      assertThat(simulate.err()).contains("seed 12");
    }
  }

  @Test
  void endsAGameInTheBrowser() throws Exception {
    PipedReader printed = new PipedReader();
    PrintWriter out = new PrintWriter(new PipedWriter(printed));
    StringWriter err = new StringWriter();
    String[] args = {
      "play",
      "--plugin=" + plugin,
      "--variant=faulty kind=1",
      "--as=blue",
      "--option=first-player=listed"
    };
    CompletableFuture<Integer> status =
        CompletableFuture.supplyAsync(() -> Catan.run(out, new PrintWriter(err), args));
    URI page = URI.create(new BufferedReader(printed).readLine().split(" ", -1)[1]);

    HttpURLConnection move =
        (HttpURLConnection)
            page.resolve("advance?version=0").toURL().openConnection(Proxy.NO_PROXY);
    move.setRequestMethod("POST");

    assertThat(move.getResponseCode()).isEqualTo(500);
    assertFault(new CatanCall(status.get(1, TimeUnit.MINUTES), "", err.toString()));
  }
}
