package io.github.catanengine.variants.seafarers;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.PieceMoved;
import io.github.catanengine.events.RoadBuilt;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Bag;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Phrase;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Table;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The Fog Islands: a road or ship that reaches fog explores it. */
public final class FogIslands extends Scenario {
  private static final ImmutableList<Terrain> KINDS =
      ImmutableList.<Terrain>builder()
          .addAll(Terrain.BASE)
          .add(Seafarers.GOLD, Seafarers.SEA)
          .build();

  /** {@code fog=}: the stack of hexes. */
  public static final Setting<List<Terrain>> HEXES =
      Setting.list(
          "fog", "TERRAIN", FogIslands::parse, Terrain::name, "fog-islands: the stack of hexes");

  /** {@code tokens=}: the stack of number tokens. */
  public static final Setting<List<Integer>> TOKENS =
      Setting.list(
          "tokens",
          "NUMBER",
          Items::token,
          String::valueOf,
          "fog-islands: the stack of number tokens");

  /** The hexes that have not been drawn. */
  public static final Bag<Terrain> HEX_STACK = Bag.of("fog-hexes", Form.TERRAIN);

  /** The number tokens that have not been drawn. */
  public static final Bag<Integer> TOKEN_STACK = Bag.of("fog-tokens", Form.COUNT);

  /** Waits for one {@link Explore}. Its task's place is the side of the piece that explores. */
  public static final Step EXPLORE = Step.named("explore");

  static final Codec<Explore> EXPLORE_VERB = Codec.of(Explore.class);

  FogIslands() {
    super("fog-islands", "The Fog Islands", 12, HEXES, TOKENS);
  }

  @Override
  protected Optional<String> map(int players) {
    return OwnMap.builtIn(this, players);
  }

  @Override
  public void define(Rules rules, Settings settings, Chart chart) {
    List<Terrain> hexes = Items.of(settings, HEXES);
    List<Integer> tokens = Items.of(settings, TOKENS);
    int fog = chart.fog().size();
    checkArgument(
        hexes.size() >= fog, "fog= holds %s hexes, and the board needs %s", hexes.size(), fog);
    long numbered = Math.min(fog, hexes.stream().filter(Terrain::isNumbered).count());
    checkArgument(
        tokens.size() >= numbered,
        "tokens= holds %s tokens, and the fog may need %s",
        tokens.size(),
        numbered);
    HEX_STACK.declare(rules, hexes);
    TOKEN_STACK.declare(rules, tokens);

    rules.step(EXPLORE);
    rules.on(RoadBuilt.class, (table, road) -> lookAround(table, road.player(), road.side()));
    rules.on(
        PieceMoved.class,
        (table, moved) -> {
          if (moved.piece().piece().equals(Piece.ROAD)) {
            lookAround(table, moved.piece().owner(), (Side) moved.to());
          }
        });
    Seafarers.onShipArrival(rules, FogIslands::lookAround);
    rules
        .action(EXPLORE_VERB)
        .answers(EXPLORE)
        .require(
            Requirement.of(
                Refusal.Code.NOT_ALLOWED,
                (game, explore) -> due(game).contains(explore.hex()),
                Wording.of(
                    "seafarers/fog-not-reached", "{hex} is not fog that the new piece reaches"),
                Explore::hex))
        .listed()
        .generates((game, player, forms) -> forms.addEach(due(game)))
        .readsOutcome(FogIslands::read)
        .draws((game, explore) -> odds(game), FogIslands::explore);
  }

  /**
   * Refuses fog that a scenario has no stack for, or that might turn a harbor's coast into land.
   */
  static void checkBoard(Board board, Scenario scenario) {
    for (Hex fog : board.hexesOf(Seafarers.FOG)) {
      checkArgument(
          scenario.settings().contains(HEXES), "%s is fog, which needs scenario=fog-islands", fog);
      for (Side side : fog.sides()) {
        checkArgument(
            !board.harbors().containsKey(side),
            "the harbor on %s is not on the coast, but by the fog",
            side);
      }
    }
  }

  private static Terrain parse(String word) {
    return KINDS.stream()
        .filter(kind -> Ascii.equalsIgnoreCase(kind.name(), word))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("'" + word + "' is none of " + KINDS));
  }

  private static Places<Hex> fogAt(Survey survey, Side side) {
    return survey.of(side).corners().hexes().and(survey.hexes(Seafarers.FOG));
  }

  private static Places<Hex> due(Game game) {
    Survey survey = game.survey();
    return game.task().flatMap(Task::place).orElse(null) instanceof Side side
        ? fogAt(survey, side)
        : survey.of(List.<Hex>of());
  }

  private static void lookAround(Table table, Player player, Side side) {
    int fog = fogAt(table.survey(), side).size();
    if (fog > 0 && table.players().contains(player)) {
      table.schedule(Collections.nCopies(fog, Task.of(EXPLORE, player).withPlace(side)));
    }
  }

  private static Outcome read(Phrase line) {
    String terrain = line.read(Form.TERRAIN).name();
    return line.atCount()
        ? Outcome.of(terrain, line.read(Form.COUNT).toString())
        : Outcome.of(terrain);
  }

  /** Every pair of a hex and a token is equally likely, whether or not the hex takes the token. */
  private static Odds odds(Game game) {
    List<Integer> tokens = TOKEN_STACK.contents(game);
    Odds.Builder odds = Odds.builder();
    for (Terrain terrain : HEX_STACK.contents(game)) {
      if (terrain.isNumbered()) {
        tokens.forEach(token -> odds.add(Outcome.of(terrain.name(), token.toString()), 1));
      } else {
        odds.add(Outcome.of(terrain.name()), Math.max(1, tokens.size()));
      }
    }
    return odds.build();
  }

  private static void explore(Table table, Explore explore, Outcome drawn) {
    List<String> parts = drawn.parts();
    Terrain terrain = HEX_STACK.draw(table, Outcome.named(parts.get(0)));
    OptionalInt token = parts.stream().skip(1).mapToInt(Integer::parseInt).findFirst();
    token.ifPresent(number -> TOKEN_STACK.take(table, number));
    table.changeHex(explore.hex(), terrain, token);
    terrain
        .resource()
        .filter(card -> table.bank().count(card) > 0)
        .ifPresent(card -> table.give(explore.player(), Cards.of(card)));
    if (terrain.equals(Seafarers.GOLD)) {
      table.schedule(Seafarers.PICK, explore.player());
    }
  }
}
