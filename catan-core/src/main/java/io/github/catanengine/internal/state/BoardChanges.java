package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.catanengine.internal.state.Guards.onTurn;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.events.FreeRoadsChanged;
import io.github.catanengine.events.HarborChanged;
import io.github.catanengine.events.HexChanged;
import io.github.catanengine.events.LayerTurned;
import io.github.catanengine.events.RobberActivated;
import io.github.catanengine.events.RobberMoved;
import io.github.catanengine.events.RobberRemoved;
import io.github.catanengine.events.RobberSkipped;
import io.github.catanengine.internal.ruleset.PlaceSet;
import io.github.catanengine.internal.text.Words;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The operations on the board itself and the robber, and on the free roads that are owed. */
public final class BoardChanges {
  static final EventType.Family EVENTS = new EventType.Family();

  private static final EventType<RobberActivated> ACTIVATED =
      EVENTS.add(RobberActivated.class, (s, e) -> activateRobber(onTurn(s, e.player())));
  private static final EventType<RobberMoved> MOVED =
      EVENTS.add(
          RobberMoved.class,
          (s, e) -> moveRobber(onTurn(s, e.player()), s.rules.places.hexNumber(e.hex())));
  private static final EventType<RobberRemoved> REMOVED =
      EVENTS.add(RobberRemoved.class, (s, e) -> removeRobber(onTurn(s, e.player())));
  private static final EventType<RobberSkipped> SKIPPED =
      EVENTS.add(RobberSkipped.class, (s, e) -> skipRobber(onTurn(s, e.player())));
  private static final EventType<FreeRoadsChanged> FREE_ROADS =
      EVENTS.add(
          FreeRoadsChanged.class,
          (s, e) -> setFreeRoads(onTurn(s, e.player()), Guards.freeRoads(e.left())));
  private static final EventType<HexChanged> HEX_CHANGED =
      EVENTS.add(HexChanged.class, (s, e) -> changeHex(s, e.hex(), e.terrain(), e.token()));
  private static final EventType<HarborChanged> HARBOR_CHANGED =
      EVENTS.add(HarborChanged.class, (s, e) -> changeHarbor(s, e.side(), e.harbor()));
  private static final EventType<LayerTurned> TURNED =
      EVENTS.add(LayerTurned.class, (s, e) -> turn(s, e.layer(), e.places(), e.faceDown()));

  private BoardChanges() {}

  public static void activateRobber(State s) {
    s.robberDue = true;
    if (s.hears(ACTIVATED)) {
      s.log(ACTIVATED, RobberActivated.of(s.player(s.current)));
    }
  }

  public static void moveRobber(State s, int hex) {
    s.robber = (short) hex;
    s.robberDue = false;
    if (s.hears(MOVED)) {
      s.log(MOVED, RobberMoved.of(s.player(s.current), s.rules.places.hex(hex)));
    }
  }

  public static void removeRobber(State s) {
    s.robber = (short) s.rules.places.hexes;
    s.robberDue = false;
    if (s.hears(REMOVED)) {
      s.log(REMOVED, RobberRemoved.of(s.player(s.current)));
    }
  }

  public static void skipRobber(State s) {
    s.robberDue = false;
    if (s.hears(SKIPPED)) {
      s.log(SKIPPED, RobberSkipped.of(s.player(s.current)));
    }
  }

  public static void setFreeRoads(State s, int left) {
    s.freeRoads = (byte) left;
    if (s.hears(FREE_ROADS)) {
      s.log(FREE_ROADS, FreeRoadsChanged.of(s.player(s.current), left));
    }
  }

  /** Gives a hex another terrain and token, if the board stays sound. */
  public static void changeHex(State s, Hex hex, Terrain terrain, Optional<Integer> token) {
    int number = s.rules.places.hexNumber(hex);
    checkArgument(terrain.isLand() || !s.layout().isLand(number), "%s must stay land", hex);
    checkFaceUp(s, Layer.TERRAIN, hex);
    checkFaceUp(s, Layer.TOKEN, hex);
    OptionalInt face = token.isPresent() ? OptionalInt.of(token.get()) : OptionalInt.empty();
    Secrets.setBoard(s, s.layout().board.with(hex, terrain, face));
    if (s.hears(HEX_CHANGED)) {
      s.log(HEX_CHANGED, HexChanged.of(hex, terrain, token));
    }
  }

  /** Puts a harbor on a side, if that is on the coast, or takes one off. */
  public static void changeHarbor(State s, Side side, Optional<Harbor> harbor) {
    Side own = s.rules.places.side(s.rules.places.numberOf(side));
    checkFaceUp(s, Layer.HARBOR, own);
    Board.Builder board = s.layout().board.toBuilder();
    harbor.ifPresentOrElse(kind -> board.harbor(own, kind), () -> board.removeHarbor(own));
    Secrets.setBoard(s, board.build());
    if (s.hears(HARBOR_CHANGED)) {
      s.log(HARBOR_CHANGED, HarborChanged.of(own, harbor));
    }
  }

  private static void checkFaceUp(State s, Layer layer, Place place) {
    checkArgument(s.rules.hasVariants, "without variants the board never changes");
    checkArgument(
        !s.isFaceDown(layer, s.rules.places.numberOf(place)),
        "turn up what lies on %s first",
        place);
  }

  /** Turns things face down or face up, if they are there. */
  public static void turn(State s, Layer layer, Collection<? extends Place> where, boolean down) {
    checkArgument(s.rules.hasVariants, "without variants nothing lies face down");
    PlaceSet<Place> places = PlaceSet.of(s.rules.places, where);
    for (Place place : places) {
      checkArgument(
          has(s.layout().board, layer, place), "%s has no such %s", place, Words.of(layer));
    }
    for (int place = places.next(0); place >= 0; place = places.next(place + 1)) {
      s.shelve(s.rules.hooks.shelf.setOf(layer), place, down);
    }
    if (s.hears(TURNED) && !places.isEmpty()) {
      s.log(TURNED, LayerTurned.of(layer, List.copyOf(places), down));
    }
  }

  private static boolean has(Board board, Layer layer, Place place) {
    return switch (layer) {
      case TERRAIN -> place instanceof Hex hex && board.terrain(hex).isLand();
      case TOKEN -> place instanceof Hex hex && board.token(hex).isPresent();
      case HARBOR -> place instanceof Side side && board.harbors().containsKey(side);
    };
  }
}
