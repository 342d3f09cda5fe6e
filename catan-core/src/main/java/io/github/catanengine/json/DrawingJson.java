package io.github.catanengine.json;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.github.catanengine.Artwork;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Figure;
import io.github.catanengine.spi.Gauge;
import io.github.catanengine.spi.Look;
import io.github.catanengine.spi.Mark;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** What a view tells a user interface about how things look. None of it is read back. */
final class DrawingJson {
  private DrawingJson() {}

  /** Describes the kinds of thing in a game, so that a client can show those that variants add. */
  static Object components(Ruleset rules) {
    Box box = rules.box;
    return ImmutableMap.of(
        "resources", Lists.transform(box.resources.all(), Resource::name),
        "commodities",
            box.resources.all().stream().filter(Resource::isCommodity).map(Resource::name).toList(),
        "developmentCards", Lists.transform(box.developmentCards.all(), DevelopmentCard::name),
        "terrains", Maps.toMap(box.terrains.all(), DrawingJson::terrain),
        "pieces", Maps.toMap(box.pieces.all(), DrawingJson::piece),
        "awards", Maps.toMap(rules.hooks.awards.all(), DrawingJson::award));
  }

  private static Object terrain(Terrain terrain) {
    return ImmutableMap.of(
        "resource", terrain.resource().map(Resource::name), "land", terrain.isLand());
  }

  private static Object piece(Piece piece) {
    return ImmutableMap.of("site", Spellings.site(piece.site()), "points", piece.points());
  }

  private static Object award(Award award) {
    return ImmutableMap.of("points", award.points(), "minimum", award.minimum());
  }

  static Object mark(Ruleset rules, Mark mark) {
    Map<String, Object> out = new LinkedHashMap<>();
    out.put("shape", Words.of(mark.shape()));
    out.putAll(Spellings.writeKeyed(rules, mark.place()));
    out.put("coordinates", mark.coordinates());
    out.put("size", mark.size());
    out.put("text", mark.text());
    out.put("fill", color(mark.fill()));
    out.put("stroke", color(mark.stroke()));
    out.put("strokeWidth", mark.strokeWidth());
    return out;
  }

  static Map<String, Object> artwork(Ruleset rules, Artwork art) {
    Map<String, Object> out = new LinkedHashMap<>();
    out.put("terrains", Maps.transformValues(art.terrains(), DrawingJson::look));
    out.put("resources", Maps.transformValues(art.resources(), DrawingJson::look));
    out.put("pieces", Maps.transformValues(art.pieces(), DrawingJson::look));
    out.put("figures", Lists.transform(art.figures(), figure -> figure(rules, figure)));
    out.put("gauges", Lists.transform(art.gauges(), DrawingJson::gauge));
    return out;
  }

  private static Object figure(Ruleset rules, Figure figure) {
    Map<String, Object> out = new LinkedHashMap<>();
    out.put("name", figure.name());
    out.putAll(Spellings.writeKeyed(rules, figure.place()));
    out.put("owner", figure.owner().map(Player::name));
    out.put("look", look(figure.look()));
    return out;
  }

  private static Object gauge(Gauge gauge) {
    return ImmutableMap.of(
        "name", gauge.name(),
        "owner", gauge.owner().map(Player::name),
        "value", gauge.value(),
        "steps", gauge.steps().stream().boxed().findAny(),
        "note", gauge.note(),
        "look", look(gauge.look()));
  }

  private static Object look(Look look) {
    return ImmutableMap.of(
        "glyph", look.glyph(),
        "color", color(look.color()),
        "beneath", look.isBeneath(),
        "parts", Lists.transform(look.parts(), DrawingJson::part));
  }

  private static Object part(Look.Part part) {
    return ImmutableMap.of(
        "kind", Words.of(part.kind()),
        "content", part.content(),
        "x", part.x(),
        "y", part.y(),
        "size", part.size(),
        "color", color(part.color()));
  }

  private static Optional<String> color(OptionalInt color) {
    return color.stream().mapToObj(rgb -> String.format(Locale.ROOT, "#%06x", rgb)).findAny();
  }
}
