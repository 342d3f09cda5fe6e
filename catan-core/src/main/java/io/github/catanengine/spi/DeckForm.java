package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.DeckLayout.Holder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** How a deck is saved, with its cards by name. Reading refuses a deck that cannot be. */
final class DeckForm {
  record Saved(
      int stockSize,
      List<String> stock,
      List<Hand> hands,
      List<Optional<String>> queue,
      List<Memory> memories) {}

  record Hand(
      Player player, int size, List<String> cards, List<String> faceUp, List<Player> shownTo) {}

  record Memory(Optional<Player> viewer, List<Fact> facts) {}

  /** Each of some cards is in the stock, in one of some hands, or at one of some positions. */
  record Fact(List<String> cards, boolean stock, List<Player> hands, List<Integer> queue) {}

  private DeckForm() {}

  static <T> Form<DeckState<T>> of(DeckCards<T> cards) {
    Codec<Saved> saved = Codec.of(Saved.class);
    List<Field<DeckState<T>, ?>> fields = new ArrayList<>();
    saved.fields().forEach(field -> fields.add(lift(field)));
    @SuppressWarnings("unchecked") // A class literal has no type arguments.
    Class<DeckState<T>> type = (Class<DeckState<T>>) (Class<?>) DeckState.class;
    return Form.of(
        Codec.of(
            "deck", type, fields, values -> load(cards, saved.create(List.of(values.toArray())))));
  }

  private static <T, V> Field<DeckState<T>, V> lift(Field<Saved, V> field) {
    return Field.of(field.name(), field.form(), state -> field.get(save(state)));
  }

  private static <T> Saved save(DeckState<T> state) {
    DeckCards<T> cards = state.cards();
    DeckLayout<T> layout = state.layout();
    return new Saved(
        layout.stockSize(),
        Lists.transform(layout.stock(), cards::name),
        Lists.transform(
            layout.holders(),
            holder ->
                new Hand(
                    holder.player(),
                    holder.handSize(),
                    Lists.transform(holder.hand(), cards::name),
                    Lists.transform(holder.faceUp(), cards::name),
                    holder.shownTo())),
        Lists.transform(layout.queue(), card -> card.map(cards::name)),
        Lists.transform(
            List.copyOf(state.memories().entrySet()),
            memory -> new Memory(memory.getKey(), facts(state, memory.getValue()))));
  }

  private static <T> List<Fact> facts(DeckState<T> state, Whereabouts<T> known) {
    Map<Long, List<String>> alike = new TreeMap<>();
    for (int copy = 0; copy < known.places().length(); copy++) {
      alike
          .computeIfAbsent(known.places().get(copy), places -> new ArrayList<>())
          .add(state.cards().name(state.cards().all().get(copy)));
    }
    alike.remove(0L);
    List<Fact> facts = new ArrayList<>();
    alike.forEach(
        (places, names) ->
            facts.add(
                new Fact(
                    names,
                    has(places, DeckLayout.STOCK),
                    state.players().stream()
                        .filter(p -> has(places, DeckLayout.handOf(p)))
                        .toList(),
                    IntStream.range(0, state.layout().queue().size())
                        .filter(position -> has(places, state.layout().front() + position))
                        .boxed()
                        .toList())));
    return facts;
  }

  private static boolean has(long places, int place) {
    return (places & Whereabouts.bit(place)) != 0;
  }

  private static <T> DeckState<T> load(DeckCards<T> cards, Saved saved) {
    List<Holder<T>> holders = new ArrayList<>();
    for (Hand hand : saved.hands()) {
      checkArgument(hand.player().seat() == holders.size(), "the hands are not in seating order");
      List<T> held = load(cards, hand.cards());
      holders.add(
          new Holder<>(
              hand.player(), hand.size(), held, load(cards, hand.faceUp()), hand.shownTo()));
    }
    DeckLayout<T> layout =
        new DeckLayout<>(
            saved.stockSize(),
            load(cards, saved.stock()),
            List.copyOf(holders),
            saved.queue().stream().map(name -> name.map(cards::named)).toList());
    checkSizes(cards, layout);
    Map<Optional<Player>, Whereabouts<T>> memories = new LinkedHashMap<>();
    saved.memories().forEach(memory -> memories.put(memory.viewer(), load(cards, layout, memory)));
    DeckState<T> state = new DeckState<>(cards, layout, Memories.of(memories));
    List<Optional<Player>> viewers = DeckState.viewers(state.players());
    viewers.removeIf(viewer -> viewer.isPresent() && !memories.containsKey(viewer));
    checkArgument(
        viewers.equals(Lists.transform(saved.memories(), Memory::viewer)),
        "the memories are the onlooker's and then the players', in seating order");
    return state;
  }

  private static <T> List<T> load(DeckCards<T> cards, List<String> names) {
    return cards.sorted(Lists.transform(names, cards::named));
  }

  private static <T> void checkSizes(DeckCards<T> cards, DeckLayout<T> layout) {
    long count = layout.holders().stream().mapToInt(holder -> holder.faceUp().size()).sum();
    for (int place = 0; place < layout.places(); place++) {
      checkArgument(layout.cardsIn(place).size() <= layout.size(place), "a size is too small");
      count += layout.size(place);
    }
    checkArgument(
        count == cards.all().size(), "the deck has %s cards, not %s", cards.all().size(), count);
  }

  private static <T> Whereabouts<T> load(DeckCards<T> cards, DeckLayout<T> layout, Memory memory) {
    long[] places = new long[cards.all().size()];
    Multiset<T> found = HashMultiset.create();
    layout.holders().forEach(holder -> found.addAll(holder.faceUp()));
    for (Fact fact : memory.facts()) {
      long where = placesOf(fact, layout);
      for (T card : load(cards, fact.cards())) {
        int copy = cards.all().indexOf(card) + found.add(card, 1);
        checkArgument(copy <= cards.all().lastIndexOf(card), "too many of %s", cards.name(card));
        checkArgument(
            !cards.faceUp().contains(card) || where == Whereabouts.bit(DeckLayout.STOCK),
            "%s is face up or in the stock",
            cards.name(card));
        places[copy] = where;
      }
    }
    Whereabouts<T> known = Whereabouts.of(cards, places);
    checkArgument(
        found.equals(HashMultiset.create(cards.all())) && known.allows(layout),
        "the cards cannot lie as %s remembers them",
        memory.viewer().map(Player::name).orElse("an onlooker"));
    for (Holder<T> holder : layout.holders()) {
      boolean sees =
          memory
              .viewer()
              .filter(v -> v.equals(holder.player()) || holder.shownTo().contains(v))
              .isPresent();
      checkArgument(
          !sees
              || known.certainIn(DeckLayout.handOf(holder.player()), layout).size()
                  == holder.handSize(),
          "%s's hand is not known to all who see it",
          holder.player());
    }
    return known;
  }

  private static long placesOf(Fact fact, DeckLayout<?> layout) {
    long places = fact.stock() ? Whereabouts.bit(DeckLayout.STOCK) : 0;
    for (Player player : fact.hands()) {
      places |= Whereabouts.bit(DeckLayout.handOf(layout.holder(player).player()));
    }
    for (int position : fact.queue()) {
      checkArgument(
          position >= 0 && position < layout.queue().size(),
          "the queue has no position %s",
          position);
      places |= Whereabouts.bit(layout.front() + position);
    }
    return places;
  }
}
