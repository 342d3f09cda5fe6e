package io.github.catanengine.variants.soccer;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Direction;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Variant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where the soccer field lies, and the roles that its corners give. Immutable, and equal by place
 * and direction.
 */
public final class Pitch {
  private final Hex hex;
  private final List<Corner> teamSpots;

  Pitch(Hex hex, Direction goals) {
    this.hex = hex;
    this.teamSpots = List.of(hex.corner(goals), hex.corner(goals.opposite()));
  }

  /** Returns a game's pitch, or nothing if it is played without Soccer Field. */
  public static Optional<Pitch> in(PublicGame game) {
    for (Variant variant : game.variants()) {
      if (variant instanceof SoccerField field) {
        return Optional.of(field.pitch());
      }
    }
    return Optional.empty();
  }

  /** Returns the pasture that is the field. */
  public Hex hex() {
    return hex;
  }

  /** Returns the two team spots, the northern one first. */
  public List<Corner> teamSpots() {
    return teamSpots;
  }

  /** Returns the other four corners, clockwise from the top. */
  public List<Corner> spectatorSpots() {
    return hex.corners().stream().filter(corner -> !isTeamSpot(corner)).toList();
  }

  /** Returns who has a building on a team spot, clockwise from the player on turn. */
  public List<Player> teams(PublicGame game) {
    return clockwise(game, teamSeats(game));
  }

  /**
   * Returns who has a building on a spectator spot and is no team, clockwise from the player on
   * turn.
   */
  public List<Player> spectators(PublicGame game) {
    return spectators(game, teams(game));
  }

  List<Player> spectators(PublicGame game, List<Player> teams) {
    return clockwise(game, seatsOf(game.playersOn(hex)) & ~seatsOf(teams));
  }

  private static int seatsOf(List<Player> players) {
    int seats = 0;
    for (int i = 0; i < players.size(); i++) {
      seats |= 1 << players.get(i).seat();
    }
    return seats;
  }

  boolean isTeamSpot(Place place) {
    return teamSpots.get(0).equals(place) || teamSpots.get(1).equals(place);
  }

  /** Returns a player's building on a team spot, or null if they are no team. */
  @Nullable PlacedPiece clubhouse(PublicGame game, Player player) {
    for (int i = 0; i < teamSpots.size(); i++) {
      PlacedPiece building = buildingOn(game, teamSpots.get(i));
      if (building != null && building.owner().equals(player)) {
        return building;
      }
    }
    return null;
  }

  static @Nullable PlacedPiece buildingOn(PublicGame game, Corner corner) {
    PlacedPiece placed = game.pieceAt(corner).orElse(null);
    return placed != null && placed.piece().isBuilding() ? placed : null;
  }

  /** Returns a bit for each seat that is a team. */
  private int teamSeats(PublicGame game) {
    return seatOn(game, teamSpots.get(0)) | seatOn(game, teamSpots.get(1));
  }

  private static int seatOn(PublicGame game, Corner corner) {
    PlacedPiece building = buildingOn(game, corner);
    return building == null || game.hasResigned(building.owner())
        ? 0
        : 1 << building.owner().seat();
  }

  /** Returns the players among some owners. A neutral neither plays nor bets. */
  private static List<Player> clockwise(PublicGame game, int owners) {
    List<Player> players = game.players();
    int seats = owners & ((1 << players.size()) - 1);
    Player[] found = new Player[Integer.bitCount(seats)];
    for (int next = 0, seat = game.currentPlayer().seat();
        next < found.length;
        seat = (seat + 1) % players.size()) {
      if ((seats & 1 << seat) != 0) {
        found[next++] = players.get(seat);
      }
    }
    return List.of(found);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pitch that && teamSpots.equals(that.teamSpots);
  }

  @Override
  public int hashCode() {
    return teamSpots.hashCode();
  }

  @Override
  public String toString() {
    return "the pitch from " + teamSpots.get(0) + " to " + teamSpots.get(1);
  }
}
