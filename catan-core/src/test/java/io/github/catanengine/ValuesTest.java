package io.github.catanengine;

import static io.github.catanengine.board.Piece.ROAD;
import static io.github.catanengine.cards.DevelopmentCard.KNIGHT;
import static io.github.catanengine.cards.DevelopmentCard.MONOPOLY;
import static io.github.catanengine.cards.Resource.BRICK;
import static io.github.catanengine.cards.Resource.GRAIN;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static io.github.catanengine.model.Award.LARGEST_ARMY;
import static io.github.catanengine.model.Award.LONGEST_ROAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Direction;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
  @Test
  void everySpellingOfAPlaceIsThatPlace() {
    assertThat(
            Set.copyOf(List.of(Corner.parse("c3.N"), Corner.parse("B2.se"), Corner.parse("b3.SW"))))
        .hasSize(1);
    assertThat(Side.parse("c3.E"))
        .isEqualTo(Side.parse("c4.W"))
        .hasSameHashCodeAs(Side.parse("c4.W"))
        .isNotEqualTo(Side.parse("c3.W"));
    Hex c3 = Hex.parse("c3");
    assertThat(Direction.OF_SIDES)
        .map(way -> c3.neighbor(way).orElseThrow().toString())
        .containsExactly("b3", "c4", "d4", "d3", "c2", "b2");
    assertThat(Hex.parse("a1").neighbor(Direction.NW)).isEmpty();
    assertThat(Board.beginner().neighbors(Corner.parse("a1.N")))
        .containsOnly(Corner.parse("a1.NE"), Corner.parse("a1.NW"));
    assertThat(Board.beginner().harborsAt(Corner.parse("a2.N"))).containsExactly(Harbor.of(GRAIN));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "c3", "c0.NE", "c100.NE", "33.NE", "c3.X", "c3.NE.", " c3.NE"})
  void aMisspelledPlaceIsRefused(String text) {
    assertThatIllegalArgumentException().isThrownBy(() -> Corner.parse(text));
    assertThatIllegalArgumentException().isThrownBy(() -> Side.parse(text));
  }

  @Test
  void aHexHasNoEasternCornerAndNoNorthernSide() {
    assertThatIllegalArgumentException().isThrownBy(() -> Corner.parse("c3.E"));
    assertThatIllegalArgumentException().isThrownBy(() -> Side.parse("c3.N"));
  }

  @Test
  void cardsAreCountsThatNeverGoNegativeOrOverflow() {
    Resource cloth = Resource.commodity("cloth");
    Cards cards = Cards.of(ORE, cloth, WOOL, WOOL);
    assertThat(cards).hasToString("2 wool 1 ore 1 cloth");
    assertThat(cards.minus(Cards.of(cloth)))
        .isEqualTo(Cards.ofCounts(0, 0, 2, 0, 1))
        .hasSameHashCodeAs(Cards.ofCounts(0, 0, 2, 0, 1));
    assertThat(cards.contains(Cards.of(2, cloth))).isFalse();
    assertThat(cards.plus(cards).size()).isEqualTo(8);
    assertThat(Resource.named("ore")).isEqualTo(ORE);
    assertThatIllegalArgumentException().isThrownBy(() -> cards.minus(Cards.of(2, ORE)));
    assertThatIllegalArgumentException().isThrownBy(() -> Cards.of(-1, ORE));
    assertThatIllegalArgumentException().isThrownBy(() -> cards.plus(Integer.MAX_VALUE, BRICK));
    assertThatIllegalArgumentException().isThrownBy(() -> Resource.named("Iron Ore"));
  }

  @Test
  void outcomesOwnConsecutiveTickets() {
    Odds odds = Cards.of(ORE, WOOL, WOOL).odds();
    assertThat(IntStream.range(0, 3).mapToObj(odds::outcomeAt))
        .map(Outcome::toString)
        .containsExactly("wool", "wool", "ore");
    assertThat(odds.probability(BRICK.outcome())).isZero();
    assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> odds.outcomeAt(3));
    assertThatIllegalArgumentException().isThrownBy(() -> Odds.builder().add(ORE.outcome(), -1));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Odds.builder().add(ORE.outcome(), 1).add(ORE.outcome(), Integer.MAX_VALUE));
    assertThat(Outcome.dice(3, 4)).isNotEqualTo(Outcome.dice(4, 3));
  }

  /** Two different values for each type of parameter that the factories have. */
  private static final Map<Class<?>, List<?>> SAMPLES =
      Map.ofEntries(
          Map.entry(int.class, List.of(1, 2)),
          Map.entry(Player.class, List.of(RED, BLUE)),
          Map.entry(List.class, List.of(List.of(RED), List.of(RED, BLUE))),
          Map.entry(Resource.class, List.of(ORE, WOOL)),
          Map.entry(Cards.class, List.of(Cards.of(ORE), Cards.of(2, ORE))),
          Map.entry(DevelopmentCard.class, List.of(KNIGHT, MONOPOLY)),
          Map.entry(Hex.class, List.of(Hex.parse("a1"), Hex.parse("a2"))),
          Map.entry(Corner.class, Hex.parse("a1").corners()),
          Map.entry(Side.class, Hex.parse("a1").sides()),
          Map.entry(Place.class, Hex.parse("c3").sides()),
          Map.entry(Outcome.class, Odds.twoDice().outcomes()),
          Map.entry(Award.class, List.of(LONGEST_ROAD, LARGEST_ARMY)),
          Map.entry(Phase.class, List.of(Phase.ROLL, Phase.MAIN)),
          Map.entry(Pile.class, List.of(Pile.BANK, Pile.hand(RED))),
          Map.entry(Turn.class, List.of(Turn.regular(RED), Turn.extra(RED))),
          Map.entry(
              PlacedPiece.class,
              Hex.parse("a1").sides().stream()
                  .map(side -> PlacedPiece.of(RED, ROAD, side))
                  .toList()),
          Map.entry(
              OpenOffer.class,
              Stream.of(BLUE, WHITE)
                  .map(to -> OpenOffer.of(RED, Cards.of(ORE), Cards.of(WOOL), List.of(to)))
                  .toList()));

  private static Object make(Method factory, int changed) throws ReflectiveOperationException {
    Class<?>[] types = factory.getParameterTypes();
    return factory.invoke(
        null,
        IntStream.range(0, types.length)
            .mapToObj(i -> SAMPLES.get(types[i]).get(i == changed ? 1 : 0))
            .toArray());
  }

  @Test
  void actionsAndEventsAreEqualExactlyWhenAllTheirPartsAre() throws Exception {
    List<Object> all = new ArrayList<>();
    for (var info :
        com.google.common.reflect.ClassPath.from(Action.class.getClassLoader())
            .getTopLevelClassesRecursive("io.github.catanengine")) {
      if (info.getPackageName().matches(".*\\.(actions|events)")
          && !info.getName().endsWith("-info")) {
        Class<?> type = info.load();
        for (Method factory : type.getDeclaredMethods()) {
          if ((Action.class.isAssignableFrom(type) || Event.class.isAssignableFrom(type))
              && Modifier.isFinal(type.getModifiers()) // The others' equals is generated.
              && !type.getSimpleName().startsWith("Immutable")
              && Modifier.isStatic(factory.getModifiers())
              && Modifier.isPublic(factory.getModifiers())) {
            for (int changed = -1; changed < factory.getParameterCount(); changed++) {
              assertThat(make(factory, changed))
                  .isEqualTo(make(factory, changed))
                  .hasSameHashCodeAs(make(factory, changed))
                  .isNotIn(all);
              all.add(make(factory, changed));
            }
          }
        }
      }
    }
    assertThat(all).hasSizeGreaterThan(150);
  }
}
