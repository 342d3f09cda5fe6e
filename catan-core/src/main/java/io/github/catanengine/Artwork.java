package io.github.catanengine;

import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Figure;
import io.github.catanengine.spi.Gauge;
import io.github.catanengine.spi.Look;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** What the variants draw of a view: enough to show them without knowing their classes. */
@Value.Immutable
@ValueStyle
public abstract class Artwork {
  Artwork() {}

  /** Returns the looks that variants give to terrains. */
  public abstract Map<Terrain, Look> terrains();

  /** Returns the looks that variants give to kinds of card. */
  public abstract Map<Resource, Look> resources();

  /** Returns the looks that variants give to kinds of piece. */
  public abstract Map<Piece, Look> pieces();

  /** Returns what stands on the board besides pieces and the robber, the lowest first. */
  public abstract List<Figure> figures();

  /** Returns the table's gauges and the players', in the order to show them. */
  public abstract List<Gauge> gauges();

  /** Returns a player's gauges. */
  public final List<Gauge> gaugesOf(Player player) {
    return gauges().stream().filter(gauge -> gauge.owner().equals(Optional.of(player))).toList();
  }

  /** Returns the gauges that are nobody's. */
  public final List<Gauge> tableGauges() {
    return gauges().stream().filter(gauge -> gauge.owner().isEmpty()).toList();
  }
}
