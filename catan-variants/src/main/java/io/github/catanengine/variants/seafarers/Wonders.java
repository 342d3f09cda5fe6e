package io.github.catanengine.variants.seafarers;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Notation;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Table;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** The Wonders of Catan: a race to build a {@link Wonder}. */
public final class Wonders extends Scenario {
  /** {@code wall=}: the corners from which the great wall can be claimed. */
  public static final Setting<List<Corner>> WALL =
      Setting.list(
          "wall",
          "CORNER",
          Corner::parse,
          Corner::toString,
          "wonders: the sites of the great wall");

  /** {@code bridge=}: the corners from which the great bridge can be claimed. */
  public static final Setting<List<Corner>> BRIDGE =
      Setting.list(
          "bridge",
          "CORNER",
          Corner::parse,
          Corner::toString,
          "wonders: the sites of the great bridge");

  /** How many levels of their wonder a player has built. */
  public static final Counter LEVELS = Counter.named("wonder-levels");

  static final Codec<ClaimWonder> CLAIM_VERB = Codec.of(ClaimWonder.class).named("claim");
  static final Codec<BuildWonder> BUILD_VERB = Codec.of(BuildWonder.class).named("wonder");

  private static final StateKey<List<WonderClaimed>> CLAIMS =
      StateKey.of("claims", Form.of(Codec.of(WonderClaimed.class)).list());
  private static final Form<Wonder> WONDER = Form.choice(Wonder.class);
  private static final int LAST_LEVEL = 4;

  Wonders() {
    super("wonders", "The Wonders of Catan", 10, WALL, BRIDGE);
  }

  /**
   * Returns the wonder that a player has claimed.
   *
   * @throws IllegalArgumentException if the game has another scenario
   */
  public static Optional<Wonder> claimedBy(PublicGame game, Player player) {
    for (WonderClaimed claim : game.state(CLAIMS)) {
      if (claim.player().equals(player)) {
        return Optional.of(claim.wonder());
      }
    }
    return Optional.empty();
  }

  @Override
  public int islandBonus() {
    return 1;
  }

  @Override
  public boolean playersMovePirate() {
    return false;
  }

  @Override
  protected Optional<String> map(int players) {
    return OwnMap.builtIn(this);
  }

  @Override
  protected Board dealBoard(Board map, int players, RandomGenerator random) {
    return Shuffles.harbors(map, random);
  }

  @Override
  public void define(Rules rules, Settings settings, Chart chart) {
    Places<Corner> wall = sites(rules, chart, settings, WALL);
    Places<Corner> bridge = sites(rules, chart, settings, BRIDGE);
    Settling.keepStartsOff(
        rules,
        wall.or(bridge).or(bridge.corners()),
        Wording.of(
            "seafarers/no-start.wonder",
            "{corner} is kept for a wonder, and takes no starting settlement"));
    rules.counter(LEVELS);
    rules.publicState(CLAIMS, List.of());
    rules.event(WonderClaimed.class).changes(CLAIMS, Wonders::with);
    rules.invariant(
        "a wonder has one builder and four levels, and a player has one wonder at most",
        Wonders::isSound);
    defineClaim(rules, wall, bridge);
    defineLevels(rules);
    rules.winners(Wonders::winners);
    rules.deadEnd(Wonders::isOutOfReach);
    defineNotation(rules.notation());
    rules.artwork(ScenarioArt.wonders(wall, bridge, LAST_LEVEL));
    SeaFeatures.wonders(rules, wall, bridge);
  }

  private static Places<Corner> sites(
      Rules rules, Chart chart, Settings settings, Setting<List<Corner>> setting) {
    List<Corner> corners = Items.of(settings, setting);
    Items.checkAmong(setting, corners, chart.hexes().corners(), "on the board");
    return rules.places(corners);
  }

  /** Keeps the claims in the wonders' order, so that equal games have equal lists. */
  private static List<WonderClaimed> with(List<WonderClaimed> claims, WonderClaimed claim) {
    return ImmutableList.sortedCopyOf(
        Comparator.comparing(WonderClaimed::wonder), Iterables.concat(claims, List.of(claim)));
  }

  private static boolean isSound(Game game) {
    List<WonderClaimed> claims = game.state(CLAIMS);
    return claims.stream().map(WonderClaimed::wonder).distinct().count() == claims.size()
        && claims.stream().map(WonderClaimed::player).distinct().count() == claims.size()
        && game.players().stream()
            .allMatch(
                player ->
                    game.count(LEVELS, player)
                        <= (claimedBy(game, player).isPresent() ? LAST_LEVEL : 0));
  }

  private static void defineClaim(Rules rules, Places<Corner> wall, Places<Corner> bridge) {
    rules
        .action(CLAIM_VERB)
        .during(Phase.MAIN)
        .buys(Cards.none())
        .when(
            Requirement.of(
                Refusal.Code.NOT_ALLOWED,
                (game, player) -> claimedBy(game, player).isEmpty(),
                Wording.of("seafarers/has-a-wonder", "{player} has a wonder"),
                player -> player))
        .when(Ships.inSupply())
        .require(
            Requirement.explained(
                Refusal.Code.NOT_ALLOWED,
                (game, claim) -> qualifies(game, claim, wall, bridge),
                (game, claim) -> needOf(claim.wonder()).with(),
                Arrays.stream(Wonder.values()).map(Wonders::needOf).toArray(Wording[]::new)))
        .require(
            Requirement.of(
                Refusal.Code.OCCUPIED,
                (game, claim) ->
                    game.state(CLAIMS).stream()
                        .noneMatch(other -> other.wonder() == claim.wonder()),
                Wording.of("seafarers/wonder-taken", "the {wonder:word} has been claimed"),
                ClaimWonder::wonder))
        .listed()
        .does((table, claim) -> claim(table, claim.player(), claim.wonder()));
  }

  private static boolean qualifies(
      Game game, ClaimWonder claim, Places<Corner> wall, Places<Corner> bridge) {
    Survey survey = game.survey();
    Player player = claim.player();
    Places<Corner> cities = survey.corners(player, Piece.CITY);
    return switch (claim.wonder()) {
      case CATHEDRAL -> !cities.isEmpty() && game.visiblePoints(player) >= 6;
      case GREAT_BRIDGE -> survey.buildings(player).meets(bridge);
      case GREAT_WALL -> survey.buildings(player).meets(wall);
      case MONUMENT ->
          game.roadLength(player) >= 5
              && cities.meets(survey.of(game.board().harbors().keySet()).corners());
      case THEATER -> cities.size() >= 2;
    };
  }

  private static void claim(Table table, Player player, Wonder wonder) {
    table.addToSupply(player, Seafarers.SHIP, -1);
    table.emit(WonderClaimed.of(player, wonder));
  }

  private static void defineLevels(Rules rules) {
    rules
        .action(BUILD_VERB)
        .during(Phase.MAIN)
        .when(
            Requirement.of(
                Refusal.Code.NOT_ALLOWED,
                (game, player) -> claimedBy(game, player).isPresent(),
                Wording.of("seafarers/no-wonder", "{player} has claimed no wonder"),
                player -> player))
        .when(
            Requirement.of(
                Refusal.Code.NOT_ALLOWED,
                (game, player) -> game.count(LEVELS, player) < LAST_LEVEL,
                Wording.of("seafarers/wonder-complete", "the wonder is complete")))
        .buys(
            (game, level) ->
                claimedBy(game, level.player()).map(Wonder::price).orElse(Cards.none()))
        .listed()
        .does((table, level) -> table.add(LEVELS, level.player(), 1));
  }

  private static Set<Player> winners(Game game, Set<Player> usual) {
    Player onTurn = game.currentPlayer();
    if (game.count(LEVELS, onTurn) == LAST_LEVEL && game.turn().allows(Turn.Right.WIN)) {
      return Set.of(onTurn);
    }
    return usual.isEmpty() ? usual : Sets.filter(usual, player -> leads(game, player));
  }

  /** A claim takes a ship from the supply, and none ever returns there. */
  static boolean isOutOfReach(PublicGame game, Player player) {
    return claimedBy(game, player).isEmpty() && game.piecesLeft(player, Seafarers.SHIP) == 0;
  }

  private static boolean leads(Game game, Player player) {
    return game.players().stream()
        .allMatch(
            other ->
                other.equals(player)
                    || game.hasResigned(other)
                    || game.count(LEVELS, other) < game.count(LEVELS, player));
  }

  private static void defineNotation(Notation notation) {
    notation.holding(
        "wonder",
        (table, player, line) -> {
          claim(table, player, line.read(WONDER));
          table.add(LEVELS, player, line.read(Form.COUNT));
        },
        (game, player) -> spell(game, player).stream().toList());
    notation.check(
        "wonder",
        (game, line) -> {
          Player player = line.read(Form.PLAYER);
          String claim =
              line.skip("none") ? "none" : line.read(WONDER) + " " + line.read(Form.COUNT);
          line.compare(player + "'s wonder", spell(game, player).orElse("none"), claim);
        });
  }

  private static Optional<String> spell(Game game, Player player) {
    return claimedBy(game, player).map(wonder -> wonder + " " + game.count(LEVELS, player));
  }

  private static Wording needOf(Wonder wonder) {
    return Wording.of(
        "seafarers/wonder-needs." + wonder, "the " + wonder + " needs " + wonder.condition());
  }
}
