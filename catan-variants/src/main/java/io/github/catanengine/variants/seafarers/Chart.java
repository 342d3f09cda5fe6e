package io.github.catanengine.variants.seafarers;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Survey;
import java.util.ArrayList;
import java.util.List;

/**
 * The land and water of a board as the game starts. An island is a largest group of land hexes that
 * are joined by their sides.
 *
 * <p>Rules that ask the chart rather than {@link Rules#board} serve all games on one map, however
 * its harbors are dealt, so those start faster.
 */
public final class Chart {
  private final Places<Hex> hexes;
  private final Places<Hex> land;
  private final Places<Hex> numbered;
  private final Places<Hex> sea;
  private final Places<Hex> fog;
  private final Places<Side> frame;
  private final ImmutableList<Places<Hex>> islands;
  private final Places<Hex> startingIslands;

  Chart(Rules rules, Board board, Scenario scenario, List<Hex> start) {
    hexes = rules.places(board.hexes());
    land = hexes.filter(hex -> board.terrain(hex).isLand());
    numbered = land.filter(hex -> board.token(hex).isPresent());
    sea = rules.places(board.hexesOf(Seafarers.SEA));
    fog = rules.places(board.hexesOf(Seafarers.FOG));
    frame = hexes.sides().filter(side -> board.hexesAt(side).size() == 1);
    Places<Hex> isles = land.filter(hex -> scenario.formsIslands(board.terrain(hex)));
    List<Places<Hex>> found = new ArrayList<>();
    for (Places<Hex> left = isles; !left.isEmpty(); left = left.minus(Iterables.getLast(found))) {
      found.add(spread(rules.places(List.of(left.iterator().next())), isles));
    }
    islands = ImmutableList.copyOf(found);
    Items.checkAmong(Seafarers.START, start, isles, "on an island");
    startingIslands = start.isEmpty() ? isles : spread(rules.places(start), isles);
  }

  private static Places<Hex> spread(Places<Hex> from, Places<Hex> over) {
    Places<Hex> wider = from.hexes().and(over).or(from);
    return wider.size() == from.size() ? from : spread(wider, over);
  }

  /** Returns whether two boards have the same hexes and tokens, and so the same chart. */
  static boolean isSame(Board one, Board other) {
    return one.hexes().equals(other.hexes())
        && Iterables.all(
            one.hexes(),
            hex ->
                one.terrain(hex).equals(other.terrain(hex))
                    && one.token(hex).equals(other.token(hex)));
  }

  /** Returns all hexes. */
  public Places<Hex> hexes() {
    return hexes;
  }

  /** Returns the hexes of land. */
  public Places<Hex> land() {
    return land;
  }

  /** Returns the hexes with a number token. */
  public Places<Hex> numbered() {
    return numbered;
  }

  /** Returns the hexes of sea. */
  public Places<Hex> sea() {
    return sea;
  }

  /** Returns the hexes of fog. */
  public Places<Hex> fog() {
    return fog;
  }

  /** Returns the sides of sea hexes, and those along the frame. */
  public Places<Side> lanes() {
    return sea.sides().or(frame);
  }

  /** Returns the hexes of each island, in reading order. */
  public List<Places<Hex>> islands() {
    return islands;
  }

  /** Returns the hexes of all starting islands. */
  public Places<Hex> startingIslands() {
    return startingIslands;
  }

  /** Returns the lanes as they are now. */
  Places<Side> lanesIn(Survey survey) {
    return survey.hexes(Seafarers.SEA).sides().or(frame);
  }

  /** Returns the coasts that now share no corner with a harbor's side. */
  Places<Side> freeCoastsIn(PublicGame game) {
    Survey survey = game.survey();
    Places<Corner> harbors = survey.of(game.board().harbors().keySet()).corners();
    return lanesIn(survey).and(survey.land().sides()).minus(harbors.sides());
  }
}
