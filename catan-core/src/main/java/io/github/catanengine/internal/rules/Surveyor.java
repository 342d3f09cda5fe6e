package io.github.catanengine.internal.rules;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.internal.ruleset.Bits;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.PlaceSet;
import io.github.catanengine.internal.ruleset.Shelf;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Survey;
import java.util.Collection;

/** A state's board as sets of places. */
record Surveyor(State s) implements Survey {
  private Topology places() {
    return s.rules().places;
  }

  private <P extends Place> PlaceSet<P> set(long[] words) {
    return new PlaceSet<>(places(), words);
  }

  /** Returns those of some places that are among others. */
  private <P extends Place> PlaceSet<P> within(long[] words, long[] others) {
    for (int word = 0; word < words.length; word++) {
      words[word] &= others[word];
    }
    return set(words);
  }

  private Places<Corner> corners(long[] words) {
    return within(words, places().allCorners);
  }

  private Places<Side> sides(long[] words) {
    return within(words, places().allSides);
  }

  @Override
  public <P extends Place> Places<P> of(P place) {
    long[] words = places().emptySet();
    Bits.set(words, 0, places().numberOf(place));
    return set(words);
  }

  @Override
  public <P extends Place> Places<P> of(Collection<P> members) {
    return PlaceSet.of(places(), members);
  }

  @Override
  public Places<Hex> land() {
    return s.layout().land();
  }

  @Override
  public Places<Hex> hexes(Terrain terrain) {
    return s.layout().hexesOf(s.rules().box.terrains.indexOf(terrain));
  }

  @Override
  public Places<Hex> hexes(Marker marker) {
    return within(words(marker), places().allHexes);
  }

  @Override
  public Places<Corner> corners(Player player) {
    return corners(owned(player));
  }

  @Override
  public Places<Corner> corners(Player player, Piece piece) {
    return corners(owned(player, piece));
  }

  @Override
  public Places<Corner> corners(Marker marker) {
    return corners(words(marker));
  }

  @Override
  public Places<Side> sides(Player player) {
    return sides(owned(player));
  }

  @Override
  public Places<Side> sides(Player player, Piece piece) {
    return sides(owned(player, piece));
  }

  @Override
  public Places<Side> sides(Marker marker) {
    return sides(words(marker));
  }

  @Override
  public Places<Corner> buildings(Player player) {
    return set(ofKinds(s.rules().box.buildings, s.rules().ownerOf(player), 0));
  }

  @Override
  public Places<Corner> blocked(Player player) {
    return set(ofKinds(s.rules().box.blockers, s.rules().ownerOf(player), -1L));
  }

  /** Returns where a seat has some kinds of piece, or if the bits are flipped, where others do. */
  private long[] ofKinds(int[] pieces, int seat, long flip) {
    long[] words = places().emptySet();
    for (int word = 0; word < s.reach().setLength(); word++) {
      words[word] = ofKinds(pieces, word) & (s.reach().owned(seat, word) ^ flip);
    }
    return words;
  }

  private long ofKinds(int[] pieces, int word) {
    long bits = 0;
    for (int piece : pieces) {
      bits |= s.reach().ofKind(piece, word);
    }
    return bits;
  }

  @Override
  public Places<Corner> freeCorners() {
    return corners(free());
  }

  @Override
  public Places<Side> freeSides() {
    return sides(free());
  }

  private long[] free() {
    long[] words = places().emptySet();
    for (int word = 0; word < s.reach().setLength(); word++) {
      for (int seat = 0; seat < s.rules().owners; seat++) {
        words[word] |= s.reach().owned(seat, word);
      }
      words[word] = ~words[word];
    }
    return words;
  }

  private long[] owned(Player player) {
    int seat = s.rules().ownerOf(player);
    long[] words = places().emptySet();
    for (int word = 0; word < s.reach().setLength(); word++) {
      words[word] = s.reach().owned(seat, word);
    }
    return words;
  }

  private long[] owned(Player player, Piece kind) {
    int piece = s.rules().box.pieces.indexOf(kind);
    long[] words = owned(player);
    for (int word = 0; word < s.reach().setLength(); word++) {
      words[word] &= s.reach().ofKind(piece, word);
    }
    return words;
  }

  @Override
  public Places<Corner> reach(Places<Corner> from, Places<Side> along, Places<Corner> stops) {
    PlaceSet<Corner> starts = PlaceSet.cast(places(), from);
    long[] reached = starts.words().clone();
    for (int corner = starts.next(0); corner >= 0; corner = starts.next(corner + 1)) {
      spread(corner, reached, PlaceSet.cast(places(), along), PlaceSet.cast(places(), stops));
    }
    return set(reached);
  }

  private void spread(int corner, long[] reached, PlaceSet<Side> along, PlaceSet<Corner> stops) {
    for (int side : places().sidesAt(corner)) {
      int other = places().otherEnd(side, corner);
      if (along.has(side) && !Bits.get(reached, 0, other)) {
        Bits.set(reached, 0, other);
        if (!stops.has(other)) {
          spread(other, reached, along, stops);
        }
      }
    }
  }

  @Override
  public Places<Corner> tips(Places<Side> sides) {
    return set(Networks.tips(places(), PlaceSet.cast(places(), sides).words()));
  }

  @Override
  public Places<Side> rings(Places<Side> sides) {
    return set(Networks.rings(places(), PlaceSet.cast(places(), sides).words()));
  }

  @Override
  public Places<Side> onward(Player player, Places<Side> route) {
    int seat = s.rules().ownerOf(player);
    Box box = s.rules().box;
    long[] leads = PlaceSet.cast(places(), route).corners().words().clone();
    for (int word = 0; word < Bits.words(places().corners); word++) {
      long own = s.reach().owned(seat, word);
      leads[word] &= ~ofKinds(box.blockers, word) | own;
      leads[word] |= ofKinds(box.buildings, word) & own;
    }
    return set(leads).sides();
  }

  @Override
  public <P extends Place> Places<P> permitted(Player player, Piece piece, Places<P> among) {
    int seat = s.rules().ownerOf(player);
    int kind = s.rules().box.pieces.indexOf(piece);
    for (Hooks.Placement added : s.rules().hooks.placements) {
      if (added.piece() == kind && added.places().overlaps(PlaceSet.cast(places(), among))) {
        Case c = new Case(s, seat, /* explains= */ false);
        return among.filter(place -> Placement.meetsAdded(c, kind, places().numberOf(place)));
      }
    }
    return among;
  }

  Places<Place> marked(Marker marker) {
    return set(words(marker));
  }

  @Override
  public Places<Place> faceDown(Layer layer) {
    return set(
        s.rules().hasVariants ? shelved(s.rules().hooks.shelf.setOf(layer)) : places().emptySet());
  }

  private long[] words(Marker marker) {
    Shelf shelf = s.rules().hooks.shelf;
    return shelved(shelf.setOf(shelf.markers.indexOf(marker)));
  }

  private long[] shelved(int set) {
    long[] words = places().emptySet();
    for (int word = 0; word < words.length; word++) {
      words[word] = s.shelved(set + word);
    }
    return words;
  }
}
