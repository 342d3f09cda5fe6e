package io.github.catanengine.json;

import static io.github.catanengine.json.Shape.COUNT;
import static io.github.catanengine.json.Shape.FLAG;
import static io.github.catanengine.json.Shape.NUMBER;
import static io.github.catanengine.json.Shape.REAL;
import static io.github.catanengine.json.Shape.TEXT;
import static io.github.catanengine.json.Shape.object;
import static io.github.catanengine.json.ValueSchema.DEVELOPMENT_CARD;
import static io.github.catanengine.json.ValueSchema.PLAYER;
import static io.github.catanengine.json.ValueSchema.RESOURCE;

import io.github.catanengine.spi.Look;
import io.github.catanengine.spi.Mark;
import java.util.List;
import java.util.Map;

/** The schema of what {@link DrawingJson} writes. */
final class DrawingSchema {
  private static final Shape COLOR = Shape.matching("#[0-9a-f]{6}").orNull();
  private static final Shape LOOK = Shape.named("Look");

  private DrawingSchema() {}

  static void define(Map<String, Shape> out) {
    out.put("Components", components());
    out.put("Mark", mark());
    out.put("Artwork", artwork());
    out.put("Look", look());
  }

  private static Shape components() {
    Shape terrain = object().has("resource", RESOURCE.orNull()).has("land", FLAG).only();
    Shape site = Shape.oneOf(List.of("hex", "corner", "side"));
    Shape piece = object().has("site", site).has("points", NUMBER).only();
    Shape award = object().has("points", NUMBER).has("minimum", NUMBER).only();
    return object()
        .has("resources", RESOURCE.list())
        .has("commodities", RESOURCE.list())
        .has("developmentCards", DEVELOPMENT_CARD.list())
        .has("terrains", terrain.byName())
        .has("pieces", piece.byName())
        .has("awards", award.byName())
        .only();
  }

  private static Shape mark() {
    return ValueSchema.placed(
        object()
            .has("shape", ValueSchema.choice(Mark.Shape.class))
            .has("coordinates", REAL.list())
            .has("size", REAL)
            .has("text", TEXT)
            .has("fill", COLOR)
            .has("stroke", COLOR)
            .has("strokeWidth", REAL));
  }

  private static Shape artwork() {
    Shape figure =
        ValueSchema.placed(
            object().has("name", TEXT).has("owner", PLAYER.orNull()).has("look", LOOK));
    Shape gauge =
        object()
            .has("name", TEXT)
            .has("owner", PLAYER.orNull())
            .has("value", NUMBER)
            .has("steps", COUNT.orNull())
            .has("note", TEXT)
            .has("look", LOOK)
            .only();
    return object()
        .has("terrains", LOOK.byName())
        .has("resources", LOOK.byName())
        .has("pieces", LOOK.byName())
        .has("figures", figure.list())
        .has("gauges", gauge.list())
        .only();
  }

  private static Shape look() {
    Shape part =
        object()
            .has("kind", ValueSchema.choice(Look.Part.Kind.class))
            .has("content", TEXT)
            .has("x", REAL)
            .has("y", REAL)
            .has("size", REAL)
            .has("color", COLOR)
            .only();
    return object()
        .has("glyph", TEXT)
        .has("color", COLOR)
        .has("beneath", FLAG)
        .has("parts", part.list())
        .only();
  }
}
