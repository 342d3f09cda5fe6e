package io.github.catanengine.cards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CardsTest {
  private static final Resource AMBER = Resource.named("amber");
  private static final Resource JADE = Resource.commodity("jade");
  private static final Resource SILK = Resource.commodity("silk");

  @Test
  void addedKindsAreEqualAndSortedInWhateverOrderTheyCame() {
    Cards cards = Cards.of(SILK, AMBER, Resource.ORE, JADE, SILK);

    assertThat(cards)
        .isEqualTo(Cards.of(AMBER, Resource.commodity("jade"), SILK, SILK, Resource.ORE))
        .hasSameHashCodeAs(Cards.of(JADE, SILK, Resource.ORE, SILK, AMBER))
        .isNotEqualTo(cards.plus(1, JADE))
        .hasToString("1 ore 1 amber 1 jade 2 silk");
    assertThat(cards.size()).isEqualTo(5);
  }

  @Test
  void aKindIsGoneWithItsLastCard() {
    Cards cards = Cards.of(AMBER, JADE, SILK);

    assertThat(cards.with(0, JADE).kinds()).isEqualTo(List.of(AMBER, SILK));
    assertThat(cards.minus(cards)).isEqualTo(Cards.none());
    assertThat(cards.contains(Cards.of(SILK, AMBER))).isTrue();
    assertThat(cards.contains(Cards.of(2, SILK))).isFalse();
    assertThat(cards.with(0, JADE).contains(cards)).isFalse();
  }
}
