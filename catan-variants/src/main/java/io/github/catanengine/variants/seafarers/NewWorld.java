package io.github.catanengine.variants.seafarers;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Bag;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** New World: a shuffled map, on which the players place the harbors before anything else. */
public final class NewWorld extends Scenario {
  /** {@code harbors=}: the stack of harbors. */
  public static final Setting<List<Harbor>> HARBORS =
      Setting.list(
          "harbors",
          "any|RESOURCE",
          Harbor::parse,
          Harbor::toString,
          "new-world: the stack of harbors");

  /** The harbors that have not been drawn. */
  public static final Bag<Harbor> HARBOR_STACK = Bag.of("harbor-stack", Form.HARBOR);

  /** Waits for a {@link DrawHarbor}. */
  public static final Step DRAW_HARBOR = Step.named("draw-harbor");

  static final Codec<DrawHarbor> DRAW_VERB = Codec.of(DrawHarbor.class);

  NewWorld() {
    super("new-world", "New World", 12, HARBORS);
  }

  @Override
  public int islandBonus() {
    return 1;
  }

  @Override
  protected Optional<String> map(int players) {
    return OwnMap.builtIn(this);
  }

  @Override
  protected Board dealBoard(Board map, int players, RandomGenerator random) {
    List<Terrain> terrains = Lists.transform(map.hexes(), map::terrain);
    List<Integer> tokens =
        map.hexes().stream().flatMap(hex -> map.token(hex).stream().boxed()).toList();
    Iterator<Terrain> shuffled = Shuffles.of(terrains, random);
    Map<Hex, Terrain> layout = Maps.toMap(map.hexes(), hex -> shuffled.next());
    Set<Hex> land = Maps.filterValues(layout, Terrain::isNumbered).keySet();
    Map<Hex, Integer> numbers;
    do {
      Iterator<Integer> next = Shuffles.of(tokens, random);
      numbers = Maps.toMap(land, hex -> next.next());
    } while (!keepsRedApart(numbers));
    Board.Builder dealt = Board.builder().robberOffBoard();
    layout.forEach(dealt::blankHex);
    numbers.forEach((hex, number) -> dealt.hex(hex, requireNonNull(layout.get(hex)), number));
    return dealt.build();
  }

  private static boolean keepsRedApart(Map<Hex, Integer> numbers) {
    Set<Hex> red = Maps.filterValues(numbers, number -> number == 6 || number == 8).keySet();
    return red.stream().flatMap(hex -> hex.sides().stream()).distinct().count() == 6L * red.size();
  }

  @Override
  public void equip(Equipment box) {
    box.robberStart(board -> Optional.empty());
  }

  @Override
  public void define(Rules rules, Settings settings, Chart chart) {
    HARBOR_STACK.declare(rules, Items.of(settings, HARBORS));
    rules.step(DRAW_HARBOR).skipWhen((game, player) -> chart.freeCoastsIn(game).isEmpty());
    LayOut.beforeSetUp(
        rules, "lay-out-harbors", table -> table.schedule(DRAW_HARBOR, table.players().get(0)));
    rules
        .action(DRAW_VERB)
        .answers(DRAW_HARBOR)
        .listed()
        .readsOutcome(line -> HARBOR_STACK.outcome(line.read(Form.HARBOR)))
        .draws(
            (game, draw) -> HARBOR_STACK.odds(game),
            (table, draw, kind) -> {
              Harbors.add(table, draw.player(), HARBOR_STACK.draw(table, kind), 1);
              table.schedule(Harbors.PLACE, draw.player());
            });
    Harbors.define(
        rules,
        (game, player) -> chart.freeCoastsIn(game),
        Wording.of(
            "seafarers/no-free-coast", "{side} is not a coast that is clear of other harbors"),
        (table, player) -> table.schedule(DRAW_HARBOR, table.playersFrom(player).get(1)));
  }
}
