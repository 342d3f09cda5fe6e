package io.github.catanengine.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Multiset;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.DeckCardMoved.Way;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What a deck's state remembers for each viewer, and what samples make of it. */
class DeckMemoryTest {
  private static final Player RED = Player.of(0, "red");
  private static final Player BLUE = Player.of(1, "blue");
  private static final Player WHITE = Player.of(2, "white");
  private static final List<Player> PLAYERS = List.of(RED, BLUE, WHITE);
  private static final DeckCards<String> CARDS =
      DeckCards.of(
          List.of("spy", "spy", "spy", "crane", "crane", "smith", "smith", "bishop", "printer"),
          ImmutableSet.of("printer"));
  private static final DeckState<String> FULL = DeckState.full(CARDS, PLAYERS);
  private static final int SAMPLES = 3000;

  private static DeckCardMoved move(Way way, Player from, Player to, String card) {
    return DeckCardMoved.of(
        "deck", way, Optional.ofNullable(from), Optional.ofNullable(to), Optional.of(card));
  }

  private static DeckState<String> draw(DeckState<String> state, Player player, String... cards) {
    for (String card : cards) {
      Way way = card.equals("printer") ? Way.TURNED_UP : Way.DRAWN;
      state = state.after(move(way, null, player, card));
    }
    return state;
  }

  private static DeckState<String> show(DeckState<String> state, Player owner, Player viewer) {
    return state.after(DeckHandShown.of("deck", owner, viewer, hand(state, owner)));
  }

  private static List<String> hand(DeckState<String> state, Player player) {
    return state.layout().holder(player).hand();
  }

  private static <T> T any(List<T> all, RandomGenerator random) {
    return all.get(random.nextInt(all.size()));
  }

  private static DeckState<String> step(DeckState<String> state, RandomGenerator random) {
    Player player = any(PLAYERS, random);
    Player other = PLAYERS.get((player.seat() + 1 + random.nextInt(2)) % 3);
    List<String> next = state.layout().next();
    if (!next.isEmpty() && random.nextBoolean()) {
      return draw(state, player, any(next, random));
    } else if (hand(state, player).isEmpty()) {
      return state;
    }
    String card = any(hand(state, player), random);
    return switch (random.nextInt(9)) {
      case 0, 1 -> state.after(move(Way.PLAYED, player, null, card));
      case 2, 3, 4 -> state.after(move(Way.DISCARDED, player, null, card));
      case 5, 6 -> state.after(move(Way.PASSED, player, other, card));
      case 7 -> state.after(move(Way.SHUFFLED_IN, player, null, card));
      default -> show(state, player, other);
    };
  }

  private static <T> Multiset<T> tally(
      DeckState<String> view, Function<DeckState<String>, T> fact) {
    RandomGenerator random = new SplittableRandom(1);
    Multiset<T> tally = HashMultiset.create();
    for (int i = 0; i < SAMPLES; i++) {
      tally.add(fact.apply(view.sample(random)));
    }
    return tally;
  }

  private static DeckState<String> savedAndLoaded(DeckState<String> state) {
    Codec<DeckState<String>> codec = DeckForm.of(CARDS).codec().orElseThrow();
    List<Object> parts = new ArrayList<>();
    codec.fields().forEach(field -> parts.add(field.get(state)));
    return codec.create(parts);
  }

  @Property(tries = 60)
  void theTruthFitsEveryMemoryAndSamplesGiveTheViewAgain(@ForAll long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    DeckState<String> state = FULL;
    for (int steps = 0; steps < 60; steps++) {
      state = step(state, random);
      assertThat(savedAndLoaded(state)).isEqualTo(state);
      Optional<Player> viewer = any(DeckState.viewers(PLAYERS), random);
      DeckState<String> view = state.seenBy(viewer);
      DeckState<String> sample = view.sample(random);

      assertThat(state.memories().of(viewer).allows(state.layout())).isTrue();
      assertThat(savedAndLoaded(view)).isEqualTo(view);
      assertThat(sample.isWholeFor(PLAYERS)).isTrue();
      assertThat(savedAndLoaded(sample)).isEqualTo(sample);
      assertThat(sample.seenBy(viewer)).isEqualTo(view);
      assertThat(sample.seenBy(Optional.empty())).isEqualTo(state.seenBy(Optional.empty()));
      state = random.nextInt(10) == 0 ? sample : state;
    }
  }

  @Property(tries = 60)
  void gamesThatLookAlikeStayAlikeWhileTheViewerSeesTheSame(@ForAll long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    Optional<Player> viewer = any(DeckState.viewers(PLAYERS), random).filter(p -> !p.equals(RED));
    DeckState<String> state = FULL;
    for (int steps = 0; steps < 60; steps++) {
      state = step(state, random);
      DeckState<String> twin = state.seenBy(viewer).sample(random);
      if (!hand(state, RED).isEmpty()) {
        DeckCardMoved one = move(Way.DISCARDED, RED, null, any(hand(state, RED), random));
        DeckCardMoved other = move(Way.DISCARDED, RED, null, any(hand(twin, RED), random));

        assertThat(other.seenBy(viewer)).isEqualTo(one.seenBy(viewer));
        assertThat(twin.after(other).seenBy(viewer)).isEqualTo(state.after(one).seenBy(viewer));
      }
    }
  }

  @Test
  void anUnseenCardIsAnyThatCanBeHeldAsOftenAsTheDeckHasIt() {
    Multiset<List<String>> hands =
        tally(draw(FULL, RED, "bishop").seenBy(Optional.of(BLUE)), sample -> hand(sample, RED));

    assertThat(hands.count(List.of("spy")) / (double) SAMPLES).isCloseTo(3 / 8.0, within(0.03));
    assertThat(hands.count(List.of("crane")) / (double) SAMPLES).isCloseTo(2 / 8.0, within(0.03));
    assertThat(hands.count(List.of("bishop")) / (double) SAMPLES).isCloseTo(1 / 8.0, within(0.03));
    assertThat(hands.count(List.of("printer"))).isZero();
  }

  @Test
  void aHandThatWasShownIsKnownToThatViewerAlone() {
    DeckState<String> state = draw(show(draw(FULL, RED, "bishop", "crane"), RED, BLUE), RED, "spy");

    assertThat(hand(state.seenBy(Optional.of(BLUE)), RED)).containsExactly("crane", "bishop");
    assertThat(hand(state.seenBy(Optional.of(WHITE)), RED)).isEmpty();
    assertThat(state.seenBy(Optional.of(WHITE)).memories()).doesNotContainKey(Optional.of(BLUE));
  }

  @Test
  void anUnseenDiscardIsAnyCardOfTheHand() {
    DeckState<String> state =
        draw(show(draw(FULL, RED, "bishop"), RED, BLUE), RED, "spy", "spy")
            .after(move(Way.DISCARDED, RED, null, "spy"));
    Multiset<String> places =
        tally(
            state.seenBy(Optional.of(BLUE)),
            sample ->
                hand(sample, RED).contains("bishop")
                    ? "hand"
                    : sample.layout().queue().get(0).orElseThrow());

    assertThat(places.elementSet()).containsOnly("hand", "bishop");
    assertThat(places.count("bishop") / (double) SAMPLES).isCloseTo(1 / 3.0, within(0.04));
  }

  @Test
  void aCardPlayedLaterTellsWhichWasDiscarded() {
    DeckState<String> state =
        show(draw(FULL, RED, "bishop", "crane"), RED, BLUE)
            .after(move(Way.DISCARDED, RED, null, "crane"))
            .after(move(Way.PLAYED, RED, null, "bishop"));

    assertThat(state.seenBy(Optional.of(BLUE)).layout().queue())
        .containsExactly(Optional.of("crane"), Optional.of("bishop"));
    assertThat(state.seenBy(Optional.empty()).layout().queue())
        .containsExactly(Optional.empty(), Optional.of("bishop"));
  }

  @Test
  void everybodyKnowsAPlayedCardWhenItComesRoundAgain() {
    DeckState<String> state =
        draw(FULL, RED, CARDS.all().toArray(String[]::new))
            .after(move(Way.PLAYED, RED, null, "smith"));

    assertThat(state.layout().next()).containsExactly("smith");
    assertThat(hand(draw(state, BLUE, "smith").seenBy(Optional.empty()), BLUE))
        .containsExactly("smith");
  }

  @Test
  void inASampleAnotherPlayerSeesTheHandThatIsShownToThem() {
    DeckState<String> sample =
        show(draw(FULL, RED, "bishop", "crane"), RED, BLUE)
            .seenBy(Optional.of(WHITE))
            .sample(new SplittableRandom(1));

    assertThat(hand(sample.seenBy(Optional.of(BLUE)), RED)).isEqualTo(hand(sample, RED));
  }
}
