package io.github.catanengine;

import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.ORANGE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Variant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ActionIndexTest {
  private final ActionIndex index = ActionIndex.of(Scene.config().build());

  @Test
  void everyListableActionHasOneNumberWhateverTheSeedAndThePlayer() {
    ActionIndex other = ActionIndex.of(Scene.config().board(NamedBoard.RANDOM).seed(9).build());
    Map<String, Integer> verbs = new LinkedHashMap<>();
    for (int move = 0; move < index.size(); move++) {
      assertThat(index.indexOf(other.action(WHITE, move))).hasValue(move);
      verbs.merge(
          index.action(RED, move).toString().replaceFirst("red (\\S+).*", "$1"), 1, Integer::sum);
    }
    assertThat(verbs)
        .hasToString(
            "{roll=1, end=1, road=72, settle=54, city=54, buy=1, bank=20, knight=1,"
                + " road-building=1, year-of-plenty=20, monopoly=5, discard=5, robber=95, accept=4,"
                + " decline=4, withdraw=1}");
  }

  @Test
  void offersLargerDiscardsAndNonsenseHaveNone() {
    assertThat(
            List.of(
                Offer.of(RED, Cards.of(ORE), Cards.of(WOOL)),
                Discard.of(RED, Cards.of(2, ORE)),
                BankTrade.of(RED, ORE, ORE),
                BuildRoad.of(RED, Side.parse("k9.E")),
                Roll.of(Player.of(0, "green"))))
        .allMatch(action -> index.indexOf(action).isEmpty());
  }

  @Test
  void theMaskMarksTheLegalList() {
    GameState game =
        Scene.of("has blue cards 4 ore 4 wool; turn red").play("red roll -> 3 4").game();
    boolean[] mask = index.mask(game.view(BLUE));
    assertThat(
            IntStream.range(0, mask.length)
                .filter(move -> mask[move])
                .mapToObj(move -> index.action(BLUE, move)))
        .hasSize(2)
        .isEqualTo(game.legalActions(BLUE));
    assertThat(index.mask(game.playout())).isEqualTo(mask);
    assertThat(index.mask(game.view(RED))).containsOnly(false);
    assertThat(index.mask(game.onlookerView())).containsOnly(false);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> index.mask(Scene.of("players red blue").game().playout()));
  }

  @Test
  void aRelativeNumberMeansTheSameFromEverySeat() {
    ActionIndex relative = ActionIndex.relative(Scene.config().build());
    Hex hex = Hex.parse("a1");
    int robNext = index.indexOf(MoveRobber.of(RED, hex, BLUE)).orElseThrow();

    assertThat(relative.action(BLUE, robNext)).isEqualTo(MoveRobber.of(BLUE, hex, WHITE));
    assertThat(relative.action(ORANGE, robNext)).isEqualTo(MoveRobber.of(ORANGE, hex, RED));
    assertThat(relative.indexOf(Accept.of(WHITE, BLUE)))
        .isEqualTo(index.indexOf(Accept.of(RED, ORANGE)));
    for (int number = 0; number < index.size(); number++) {
      int move = relative.move(WHITE, number);
      assertThat(index.action(WHITE, move)).isEqualTo(relative.action(WHITE, number));
      assertThat(relative.indexOfMove(WHITE, move)).isEqualTo(number);
      assertThat(relative.move(RED, number)).isEqualTo(index.move(WHITE, number)).isEqualTo(number);
    }
    assertThatIndexOutOfBoundsException().isThrownBy(() -> relative.move(RED, index.size()));
  }

  @Test
  void aRelativeMaskIsTheSameWhereverThePlayersSit() {
    String position = "has red settlements a1.N; has red cards 1 ore; turn blue";
    List<boolean[]> masks = new ArrayList<>();
    for (String players : List.of("players red blue white; ", "players blue white red; ")) {
      GameState game = Scene.of(players + position).play("blue roll -> 3 4").game();
      ActionIndex relative = ActionIndex.relative(game.config());
      masks.add(relative.mask(game.playout()));
      assertThat(relative.mask(game.view(game.player("blue")))).isEqualTo(masks.get(0));
    }
    assertThat(masks.get(1)).isEqualTo(masks.get(0)).contains(true);
  }

  record Greet(Player player, Player other) implements Action {}

  private static ActionIndex greeting(Function<Player, List<Greet>> forms) {
    Variant rule =
        HouseRule.of(
            rules ->
                rules
                    .action(Greet.class)
                    .during(Phase.MAIN)
                    .listed(forms)
                    .does((table, greet) -> {}));
    return ActionIndex.relative(Scene.config(rule).build());
  }

  @Test
  void listedFormsTurnWithTheTableIfTheyAreAlikeForAllSeats() {
    ActionIndex others =
        greeting(
            player ->
                Stream.of(RED, BLUE, WHITE, ORANGE)
                    .filter(other -> !other.equals(player))
                    .map(other -> new Greet(player, other))
                    .toList());
    ActionIndex onlyRed = greeting(player -> List.of(new Greet(player, RED)));

    assertThat(others.action(WHITE, index.size())).isEqualTo(new Greet(WHITE, ORANGE));
    assertThat(onlyRed.action(WHITE, index.size())).isEqualTo(new Greet(WHITE, RED));
  }
}
