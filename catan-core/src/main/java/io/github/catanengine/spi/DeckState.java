package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.github.catanengine.internal.seating.Seated;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.DeckLayout.Holder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A deck in a game. A view has the memories of the onlooker and of its own viewer, and no others.
 */
record DeckState<T>(DeckCards<T> cards, DeckLayout<T> layout, Memories<T> memories)
    implements Seated<DeckState<T>> {
  private static final Optional<Player> ONLOOKER = Optional.empty();
  private static final int MOST_DEALS = 1000;
  private static final int PRIME = 0x9E3779B1;

  static <T> DeckState<T> full(DeckCards<T> cards, List<Player> players) {
    checkArgument(1 + players.size() + cards.all().size() < Long.SIZE, "too many for one deck");
    List<Holder<T>> holders =
        players.stream()
            .map(player -> new Holder<T>(player, 0, ImmutableList.of(), List.of(), List.of()))
            .toList();
    Whereabouts<T> known = Whereabouts.allInStock(cards);
    return new DeckState<>(
        cards,
        new DeckLayout<>(cards.all().size(), cards.all(), holders, List.of()),
        Memories.of(Maps.toMap(viewers(players), viewer -> known)));
  }

  @Override
  public DeckState<T> startingWith(List<Player> players) {
    return full(cards, players);
  }

  static List<Optional<Player>> viewers(List<Player> players) {
    List<Optional<Player>> viewers = new ArrayList<>(List.of(ONLOOKER));
    players.forEach(player -> viewers.add(Optional.of(player)));
    return viewers;
  }

  List<Player> players() {
    return Lists.transform(layout.holders(), Holder::player);
  }

  DeckState<T> after(DeckCardMoved move) {
    checkArgument(move.card().isPresent(), "the card is not named");
    T card = cards.named(move.card().get());
    DeckLayout<T> next = layout.after(cards, move, card);
    int from = layout.source(move);
    int to = layout.target(move);
    return new DeckState<>(
        cards,
        next,
        memories.then(
            (viewer, known) ->
                known.moved(Optional.of(card).filter(c -> move.isSeenBy(viewer)), from, to, next)));
  }

  DeckState<T> after(DeckHandShown show) {
    DeckLayout<T> next = layout.shown(show.owner(), show.viewer());
    checkArgument(
        show.cards().equals(Lists.transform(next.holder(show.owner()).hand(), cards::name)),
        "%s holds other cards",
        show.owner());
    Optional<Player> shown = Optional.of(show.viewer());
    int hand = DeckLayout.handOf(show.owner());
    return new DeckState<>(
        cards,
        next,
        memories.then((viewer, known) -> viewer.equals(shown) ? known.saw(hand, next) : known));
  }

  DeckState<T> seenBy(Optional<Player> viewer) {
    Whereabouts<T> known = memories.of(viewer);
    return new DeckState<>(
        cards,
        layout.with(place -> known.certainIn(place, layout)),
        Memories.of(Maps.toMap(List.of(ONLOOKER, viewer), memories::of)));
  }

  /** Deals a view's cards. The other players know what is public, and the hands that they see. */
  DeckState<T> sample(RandomGenerator random) {
    Whereabouts<T> common = memories.of(ONLOOKER);
    Whereabouts<T> own = List.copyOf(memories.values()).get(memories.size() - 1);
    // Each memory forgets a little, and in rare cases the viewer's forgets what the other keeps.
    DeckLayout<T> dealt = own.deal(layout, random);
    for (int deals = 1; deals < MOST_DEALS && !common.allows(dealt); deals++) {
      dealt = own.deal(layout, random);
    }
    DeckLayout<T> truth = dealt;
    Map<Optional<Player>, Whereabouts<T>> kept = new LinkedHashMap<>();
    viewers(players()).forEach(viewer -> kept.put(viewer, memories.getOrDefault(viewer, common)));
    return new DeckState<>(
        cards,
        truth,
        Memories.of(kept)
            .then(
                (viewer, known) ->
                    memories.containsKey(viewer)
                        ? known
                        : look(viewer.orElseThrow(), known, truth)));
  }

  private static <T> Whereabouts<T> look(Player viewer, Whereabouts<T> known, DeckLayout<T> truth) {
    for (Holder<T> holder : truth.holders()) {
      if (holder.player().equals(viewer) || holder.shownTo().contains(viewer)) {
        known = known.saw(DeckLayout.handOf(holder.player()), truth);
      }
    }
    return known;
  }

  /** Returns whether this is no view's state, and belongs to a game of these players. */
  boolean isWholeFor(List<Player> players) {
    for (int place = 0; place < layout.places(); place++) {
      if (layout.cardsIn(place).size() != layout.size(place)) {
        return false;
      }
    }
    return players().equals(players) && memories.size() == 1 + players.size();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DeckState<?> that
        && cards.equals(that.cards)
        && layout.equals(that.layout)
        && memories.equals(that.memories);
  }

  /** Leaves out the memories: play goes on alike whatever they are, and search never needs them. */
  @Override
  public int hashCode() {
    // Not 31, as in the lists: cards could then change places without changing the sum.
    int hash = layout.stock().hashCode() * PRIME + layout.queue().hashCode();
    for (Holder<T> holder : layout.holders()) {
      hash = hash * PRIME + holder.hashCode();
    }
    return hash;
  }

  @Override
  public String toString() {
    return layout + ", known as " + Maps.transformValues(memories, Whereabouts::places);
  }
}
