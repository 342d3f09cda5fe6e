package io.github.catanengine.internal.ruleset;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The part of a configuration that no seed changes: who plays which edition. */
public final class Roster {
  private final Kinds<Player> players;
  private final Kinds<Player> owners;

  /** The players by seat and then the neutrals, only to be read. */
  final Player[] seated;

  private final ImmutableMap<Player, String> displayNames;
  public final Edition edition;
  private final List<ImmutableList<Player>> alone;
  private final @Nullable ImmutableList<?>[] clockwise;
  private @Nullable Shape lastShape;

  /** What the variants defined without looking at the board, for these players. */
  public final KnownHooks knownHooks = new KnownHooks();

  /**
   * What boards of one shape share. They share their list of hexes too, which identifies it.
   *
   * @param catalogue the base game's
   */
  public record Shape(
      List<Hex> hexes, Parts parts, Catalogue catalogue, Map<Class<?>, Numbering<?>> numberings) {
    /** Returns the numbering of an added action's fields, which is made once. */
    @SuppressWarnings("unchecked") // Each is kept under its own type.
    <A extends Action> Numbering<A> numbering(Codec<A> codec, Supplier<Numbering<A>> make) {
      return (Numbering<A>) numberings.computeIfAbsent(codec.type(), type -> make.get());
    }
  }

  /** Seats players, if the box has room for that many. */
  public Roster(List<String> names, Map<String, String> displayNames, Edition edition) {
    Box box = edition.box;
    box.checkSeats(names.size());
    List<String> all = ImmutableList.copyOf(Iterables.concat(names, box.neutrals));
    List<Player> everybody =
        IntStream.range(0, all.size()).mapToObj(seat -> Player.of(seat, all.get(seat))).toList();
    this.players = new Kinds<>("player", everybody.subList(0, names.size()));
    this.owners = box.neutrals.isEmpty() ? players : new Kinds<>("player", everybody);
    this.seated = everybody.toArray(new Player[0]);
    this.displayNames =
        displayNames.entrySet().stream()
            .map(entry -> Map.entry(players.named(entry.getKey()), entry.getValue()))
            .filter(entry -> !entry.getKey().name().equals(entry.getValue()))
            .sorted(Comparator.comparingInt(entry -> entry.getKey().seat()))
            .collect(toImmutableMap(Map.Entry::getKey, Map.Entry::getValue));
    this.edition = edition;
    this.clockwise = new ImmutableList<?>[names.size()];
    this.alone = everybody.stream().map(ImmutableList::of).toList();
  }

  /**
   * Returns a board's shape, which is nearly always the last one's. Threads may race to find it.
   */
  @SuppressWarnings("ReferenceEquality")
  public Shape shapeOf(Board board, List<? extends Verb<?>> baseVerbs) {
    Shape shape = lastShape;
    if (shape == null || shape.hexes() != board.hexes()) {
      Box box = box();
      Parts parts =
          new Parts(
              players.all(),
              owners.all(),
              Topology.of(board),
              box.resources.all(),
              box.developmentCards.all(),
              box.pieces.all(),
              box.terrains.all());
      Catalogue catalogue = Catalogue.ofBaseGame(parts, baseVerbs);
      shape = new Shape(board.hexes(), parts, catalogue, new ConcurrentHashMap<>());
      lastShape = shape;
    }
    return shape;
  }

  public Kinds<Player> players() {
    return players;
  }

  /** Returns all who can own a piece: the players, and then the neutrals. */
  public Kinds<Player> owners() {
    return owners;
  }

  public List<Player> neutrals() {
    return owners.all().subList(players.size(), owners.size());
  }

  /** Returns those that differ from their players' names, in seating order. */
  public ImmutableMap<Player, String> displayNames() {
    return displayNames;
  }

  public String displayName(Player owner) {
    return displayNames.getOrDefault(seated[owners.indexOf(owner)], owner.name());
  }

  public Options options() {
    return edition.options;
  }

  public Box box() {
    return edition.box;
  }

  /** Returns the list of one player, which most events about who is awaited can share. */
  public ImmutableList<Player> alone(int seat) {
    return alone.get(seat);
  }

  /** Returns the players, beginning with one seat. Threads may race to make the list. */
  @SuppressWarnings("unchecked") // The array holds only lists of players.
  public List<Player> clockwiseFrom(int seat) {
    ImmutableList<?> known = clockwise[seat];
    if (known == null) {
      List<Player> all = players.all();
      known =
          ImmutableList.copyOf(
              Iterables.concat(all.subList(seat, all.size()), all.subList(0, seat)));
      clockwise[seat] = known;
    }
    return (List<Player>) known;
  }
}
