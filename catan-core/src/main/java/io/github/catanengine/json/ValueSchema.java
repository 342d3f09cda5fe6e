package io.github.catanengine.json;

import static io.github.catanengine.json.Shape.COUNT;
import static io.github.catanengine.json.Shape.FLAG;
import static io.github.catanengine.json.Shape.NUMBER;
import static io.github.catanengine.json.Shape.TEXT;
import static io.github.catanengine.json.Shape.object;

import io.github.catanengine.board.Terrain;
import io.github.catanengine.internal.ruleset.Harbors;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Form;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The schema of the game's own values, as {@link Spellings} has them, and of every {@link Form}.
 */
final class ValueSchema {
  static final Shape NAME = Shape.named("Name");
  static final Shape PLAYER = Shape.named("Player");
  static final Shape HEX = Shape.named("Hex");
  static final Shape CORNER = Shape.named("Corner");
  static final Shape SIDE = Shape.named("Side");
  static final Shape PLACE = Shape.named("Place");
  static final Shape RESOURCE = Shape.named("Resource");
  static final Shape CARDS = Shape.named("Cards");
  static final Shape DEVELOPMENT_CARD = Shape.named("DevelopmentCard");
  static final Shape DEVELOPMENT_CARDS = Shape.named("DevelopmentCards");
  static final Shape PIECE = Shape.named("Piece");
  static final Shape OUTCOME = Shape.named("Outcome");
  static final Shape TERRAIN = Shape.named("Terrain");
  static final Shape HARBOR = Shape.named("Harbor");
  static final Shape AWARD = Shape.named("Award");
  static final Shape PHASE = Shape.named("Phase");
  static final Shape STEP = Shape.named("Step");
  static final Shape PILE = Shape.named("Pile");
  static final Shape TURN = Shape.named("Turn");
  static final Shape PLACED_PIECE = Shape.named("PlacedPiece");
  static final Shape OFFER = Shape.named("Offer");

  private static final String A_HEX = "[a-z][0-9]+";

  private ValueSchema() {}

  static void define(List<Ruleset> games, Map<String, Shape> out) {
    List<String> resources = all(games, rules -> rules.box.resources.all());
    List<String> cards = all(games, rules -> rules.box.developmentCards.all());
    out.put("Name", Shape.matching("[a-z][a-z0-9]*(-[a-z0-9]+)*"));
    out.put("Player", TEXT.with("minLength", 1));
    out.put("Hex", Shape.matching(A_HEX));
    out.put("Corner", Shape.matching(A_HEX + "\\.(N|NE|SE|S|SW|NW)"));
    out.put("Side", Shape.matching(A_HEX + "\\.(NE|E|SE|SW|W|NW)"));
    out.put("Place", placed(object()));
    out.put("Resource", Shape.oneOf(resources));
    out.put("Cards", COUNT.by(resources));
    out.put("DevelopmentCard", Shape.oneOf(cards));
    out.put("DevelopmentCards", COUNT.by(cards));
    out.put("Piece", Shape.oneOf(all(games, rules -> rules.box.pieces.all())));
    out.put("Outcome", COUNT.list().or(TEXT));
    List<String> terrains = new ArrayList<>(all(games, rules -> rules.box.terrains.all()));
    terrains.add(Terrain.FACE_DOWN.name());
    out.put("Terrain", Shape.oneOf(terrains));
    out.put("Harbor", Shape.oneOf(all(games, rules -> Harbors.of(rules.box.resources.all()))));
    out.put("Award", Shape.oneOf(all(games, rules -> rules.hooks.awards.all())));
    out.put("Phase", Shape.oneOf(all(games, rules -> rules.hooks.phases.all())));
    out.put("Step", Shape.oneOf(all(games, rules -> rules.hooks.sequence.steps.all())));
    out.put("Pile", NAME.or(object().has("hand", PLAYER).only()));
    out.put("Turn", turn().only());
    out.put("PlacedPiece", placed(piece()));
    out.put(
        "Offer",
        object()
            .has("player", PLAYER)
            .has("gives", CARDS)
            .has("wants", CARDS)
            .has("toSeveral", FLAG)
            .has("awaited", PLAYER.list())
            .only());
  }

  /** Returns the names of the things of some kind that any of the games has. */
  private static List<String> all(List<Ruleset> games, Function<Ruleset, List<?>> things) {
    return games.stream()
        .flatMap(rules -> things.apply(rules).stream().map(Object::toString))
        .distinct()
        .toList();
  }

  static List<String> words(Class<? extends Enum<?>> type) {
    return Arrays.stream(type.getEnumConstants()).map(Words::of).toList();
  }

  static Shape choice(Class<? extends Enum<?>> type) {
    return Shape.oneOf(words(type));
  }

  /** Returns an object with some members and a place, which is keyed by its sort. */
  static Shape placed(Shape.Members members) {
    return Shape.anyOf(
        List.of(
            object().and(members).has("hex", HEX).only(),
            object().and(members).has("corner", CORNER).only(),
            object().and(members).has("side", SIDE).only()));
  }

  static Shape.Members piece() {
    return object().has("player", PLAYER).has("piece", PIECE);
  }

  static Shape.Members turn() {
    return object()
        .has("player", PLAYER)
        .has("extra", FLAG)
        .has("withheld", choice(Turn.Right.class).list());
  }

  static Shape.Members fields(Codec<?> codec) {
    Shape.Members members = object();
    codec.fields().forEach(field -> members.has(field.name(), of(field.form())));
    return members;
  }

  static Shape of(Form<?> form) {
    return switch (form.kind()) {
      case NUMBER -> NUMBER;
      case COUNT -> COUNT;
      case FLAG, SWITCH -> FLAG;
      case WORD, COUNTER, MARKER -> NAME;
      case CHOICE -> Shape.oneOf(form.words().keySet());
      case OPTIONAL -> of(form.element().orElseThrow()).orNull();
      case LIST -> of(form.element().orElseThrow()).list();
      case COMPOUND -> fields(form.codec().orElseThrow()).only();
      case PLAYER -> PLAYER;
      case HEX -> HEX;
      case CORNER -> CORNER;
      case SIDE -> SIDE;
      case PLACE -> PLACE;
      case RESOURCE -> RESOURCE;
      case CARDS -> CARDS;
      case DEVELOPMENT_CARD -> DEVELOPMENT_CARD;
      case PIECE -> PIECE;
      case OUTCOME -> OUTCOME;
      case TERRAIN -> TERRAIN;
      case HARBOR -> HARBOR;
      case AWARD -> AWARD;
      case PHASE -> PHASE;
      case STEP -> STEP;
      case PILE -> PILE;
      case TURN -> TURN;
      case PLACED_PIECE -> PLACED_PIECE;
      case OFFER -> OFFER;
    };
  }
}
