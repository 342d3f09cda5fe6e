package io.github.catanengine;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Canvas;
import io.github.catanengine.spi.Figure;
import io.github.catanengine.spi.Gauge;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Look;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An {@link Artwork} while the variants draw it. */
final class Sketch implements Canvas {
  private final PlayerView view;
  private final Map<Terrain, Look> terrains = new LinkedHashMap<>();
  private final Map<Resource, Look> resources = new LinkedHashMap<>();
  private final Map<Piece, Look> pieces = new LinkedHashMap<>();
  private final List<Figure> figures = new ArrayList<>();
  private final List<Gauge> gauges = new ArrayList<>();

  private Sketch(PlayerView view) {
    this.view = view;
  }

  static Artwork of(PlayerView view) {
    Sketch sketch = new Sketch(view);
    for (Authored<Hook.Artist> artist : view.packed().rules().hooks.artists) {
      artist.run(code -> code.draw(view, sketch));
    }
    return ImmutableArtwork.of(
        sketch.terrains, sketch.resources, sketch.pieces, sketch.figures, sketch.gauges);
  }

  @Override
  public void terrain(Terrain terrain, Look look) {
    terrains.put(terrain, look);
  }

  @Override
  public void resource(Resource resource, Look look) {
    resources.put(resource, look);
  }

  @Override
  public void piece(Piece piece, Look look) {
    pieces.put(piece, look);
  }

  @Override
  public void marker(Marker marker, Look look) {
    for (Place place : view.marked(marker)) {
      Figure figure = Figure.of(marker.name().replace('-', ' '), place, look);
      figures.add(
          marker.isOnPiece()
              ? figure.withOwner(view.pieceAt(place).orElseThrow().owner())
              : figure);
    }
  }

  @Override
  public void figure(Figure figure) {
    figure.owner().filter(owner -> !view.neutrals().contains(owner)).ifPresent(this::checkPlayer);
    figures.add(figure);
  }

  @Override
  public void gauge(Gauge gauge) {
    gauge.owner().ifPresent(this::checkPlayer);
    gauges.add(gauge);
  }

  private void checkPlayer(Player owner) {
    checkArgument(view.players().contains(owner), "%s is not among the players", owner);
  }
}
