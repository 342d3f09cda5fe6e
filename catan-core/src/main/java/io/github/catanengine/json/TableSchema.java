package io.github.catanengine.json;

import static io.github.catanengine.json.Shape.COUNT;
import static io.github.catanengine.json.Shape.FLAG;
import static io.github.catanengine.json.Shape.NUMBER;
import static io.github.catanengine.json.Shape.TEXT;
import static io.github.catanengine.json.Shape.object;
import static io.github.catanengine.json.ValueSchema.CARDS;
import static io.github.catanengine.json.ValueSchema.CORNER;
import static io.github.catanengine.json.ValueSchema.DEVELOPMENT_CARDS;
import static io.github.catanengine.json.ValueSchema.HEX;
import static io.github.catanengine.json.ValueSchema.NAME;
import static io.github.catanengine.json.ValueSchema.OFFER;
import static io.github.catanengine.json.ValueSchema.OUTCOME;
import static io.github.catanengine.json.ValueSchema.PHASE;
import static io.github.catanengine.json.ValueSchema.PLACE;
import static io.github.catanengine.json.ValueSchema.PLAYER;
import static io.github.catanengine.json.ValueSchema.RESOURCE;
import static io.github.catanengine.json.ValueSchema.SIDE;
import static io.github.catanengine.json.ValueSchema.TERRAIN;

import io.github.catanengine.NamedBoard;
import io.github.catanengine.board.Layer;
import io.github.catanengine.events.SequenceHeld;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Task;
import io.github.catanengine.spi.Codec;
import java.util.Map;

/** The schema of configurations, snapshots and views, in the order of their writers. */
final class TableSchema {
  private static final Shape BOARD = Shape.named("Board");
  private static final Shape ROBBER = HEX.or(Shape.exactly("none"));
  private static final Shape PLAYERS = PLAYER.list();
  private static final Shape COUNTS = COUNT.byName();

  private TableSchema() {}

  static void define(Map<String, Shape> out) {
    Shape tile =
        object().has("hex", HEX).has("terrain", TERRAIN).has("token", COUNT.orNull()).only();
    Shape harbor = object().has("side", SIDE).has("resource", RESOURCE.orNull()).only();
    out.put(
        "Board",
        object()
            .has("hexes", tile.list())
            .has("harbors", harbor.list())
            .has("robber", ROBBER)
            .only());
    out.put("Config", config().has("board", BOARD).only());
    out.put("SnapshotPlayer", player().and(held()).only());
    out.put("ViewPlayer", viewedPlayer());
  }

  static Shape.Members config() {
    Shape variant = object().has("name", NAME).has("settings", TEXT.byName()).only();
    return object()
        .has("players", PLAYERS)
        .mayHave("displayNames", TEXT.byName())
        .has("options", TEXT.by(Options.standard().toMap().keySet()))
        .has("variants", variant.list())
        .has("board", ValueSchema.choice(NamedBoard.class).or(BOARD))
        .mayHave("seed", Shape.matching("-?[0-9]{1,19}"));
  }

  static Shape.Members snapshot() {
    return table()
        .has("deck", DEVELOPMENT_CARDS)
        .has("players", Shape.named("SnapshotPlayer").list());
  }

  static Shape.Members view() {
    return object()
        .has("viewer", PLAYER.orNull())
        .and(table())
        .mayHave("standInBoard", BOARD)
        .has("deckSize", COUNT)
        .has("players", Shape.named("ViewPlayer").list())
        .and(held())
        .has("points", NUMBER)
        .has("round", COUNT)
        .has("legalActions", Shape.named("GameAction").list())
        .has("components", Shape.named("Components"))
        .has("marks", Shape.named("Mark").list())
        .mayHave("artwork", Shape.named("Artwork"));
  }

  private static Shape.Members table() {
    Shape contender = object().has("player", PLAYER).has("total", COUNT.orNull()).only();
    Shape draft = object().has("placement", COUNT).has("settlement", CORNER.orNull()).only();
    Shape interruption = object().has("phase", PHASE).has("awaited", PLAYERS).only();
    Shape task = ValueSchema.fields(Codec.of(Task.class)).mayHave("behind", COUNT).only();
    return object()
        .has("config", Shape.named("Config"))
        .has("version", COUNT)
        .has("outcomes", COUNT)
        .has("phase", PHASE)
        .has("awaited", PLAYERS)
        .has("winner", PLAYER.orNull())
        .mayHave("winners", PLAYERS)
        .has("contenders", contender.list())
        .has("draft", draft.orNull())
        .has("turn", turn())
        .has("lastRoll", OUTCOME.orNull())
        .has("interruptions", interruption.list())
        .mayHave("agenda", task.list())
        .mayHave("sequence", ValueSchema.fields(Codec.of(SequenceHeld.class)).only())
        .mayHave("board", BOARD)
        .has("robber", ROBBER)
        .has("pieces", ValueSchema.placed(ValueSchema.piece().mayHave("exempt", FLAG)).list())
        .has("awards", PLAYER.orNull().byName())
        .has("bank", CARDS)
        .has("piles", CARDS.byName())
        .has("offers", OFFER.list())
        .mayHave("counters", COUNTS)
        .mayHave("markers", PLACE.list().byName())
        .mayHave("faceDown", PLACE.list().by(ValueSchema.words(Layer.class)))
        .mayHave("neutrals", owner().only().list())
        .has("variantState", Shape.named("VariantState"));
  }

  private static Shape turn() {
    return ValueSchema.turn()
        .has("number", COUNT)
        .has("roller", PLAYER)
        .has("rolled", FLAG)
        .has("cardPlayed", FLAG)
        .has("tradingOver", FLAG)
        .has("robberDue", FLAG)
        .has("freeRoads", COUNT)
        .has("ended", FLAG)
        .only();
  }

  private static Shape.Members owner() {
    return object()
        .has("name", PLAYER)
        .has("roadLength", COUNT)
        .mayHave("addedPieces", NUMBER.byName());
  }

  private static Shape.Members player() {
    return owner()
        .has("played", DEVELOPMENT_CARDS)
        .mayHave("resigned", FLAG)
        .has("discardsOwed", COUNT)
        .mayHave("resigned", FLAG)
        .mayHave("counters", COUNTS);
  }

  private static Shape.Members held() {
    return object()
        .has("hand", CARDS)
        .has("developmentCards", DEVELOPMENT_CARDS)
        .has("newDevelopmentCards", DEVELOPMENT_CARDS);
  }

  private static Shape viewedPlayer() {
    return player()
        .has("handSize", COUNT)
        .has("developmentCardCount", COUNT)
        .has("newDevelopmentCardCount", COUNT)
        .has("victoryCards", COUNT.orNull())
        .has("visiblePoints", NUMBER)
        .has("winningScore", NUMBER)
        .has("discardLimit", NUMBER)
        .has("piecesLeft", COUNTS)
        .has("tradeRates", COUNTS)
        .has("costs", CARDS.byName())
        .has("developmentCardCost", CARDS)
        .mayHave("holdings", NUMBER.byName())
        .mayHave("hand", CARDS)
        .mayHave("developmentCards", DEVELOPMENT_CARDS)
        .mayHave("newDevelopmentCards", DEVELOPMENT_CARDS)
        .only();
  }
}
