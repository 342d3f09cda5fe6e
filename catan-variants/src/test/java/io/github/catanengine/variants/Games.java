package io.github.catanengine.variants;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.events.Event;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantRegistry;
import io.github.catanengine.variants.proof.Cloth;
import io.github.catanengine.variants.proof.Omens;
import io.github.catanengine.variants.proof.Ships;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Games for tests, written as records. A false {@code check} line fails the test. */
public final class Games {
  /** The variants of this module, and those that only its tests have. */
  public static final VariantRegistry VARIANTS =
      VariantRegistry.installed().with(Ships.FACTORY).with(Cloth.FACTORY).with(Omens.FACTORY);

  /** The players' names, by seat. */
  public static final ImmutableList<String> NAMES =
      ImmutableList.of("red", "blue", "white", "orange", "green", "brown");

  private Games() {}

  /** Seats red, blue and so on, with variants written as in {@code five-six + dice-deck left=0}. */
  public static GameConfig config(int players, String variants, long seed) {
    GameConfig.Builder config = GameConfig.builder().players(NAMES.subList(0, players)).seed(seed);
    Stream.of(variants.split("\\+")).map(VARIANTS::parse).forEach(config::addVariant);
    return config.build();
  }

  /** Plays a record that lacks only its first line. */
  public static History play(String record) {
    return RecordReader.standard().withVariants(VARIANTS).parse("catan 1\n" + record);
  }

  /** Plays a record of red, blue, white and orange on the beginner board. */
  public static History onBeginnerBoard(String record) {
    return play("players red blue white orange\nboard beginner\n" + record);
  }

  /** Returns why an action, written as in a record, is refused. */
  public static Refusal refusal(GameState game, String action) {
    return game.check(GameRecord.action(game.config(), action)).orElseThrow();
  }

  /** Returns the events of a game that come from one variant's package. */
  public static List<Event> eventsOf(Class<? extends Variant> variant, History game) {
    return game.steps().stream()
        .flatMap(step -> step.list().stream())
        .filter(event -> event.getClass().getPackageName().equals(variant.getPackageName()))
        .toList();
  }

  /** Lists a playout's moves, and returns their actions. */
  public static List<Action> listed(Playout playout) {
    return IntStream.range(0, playout.listMoves())
        .mapToObj(choice -> playout.action(playout.move(choice)))
        .toList();
  }
}
