package io.github.catanengine.json;

import io.github.catanengine.GameConfig;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Direction;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Mark;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Table;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * A variant that uses every form, and everything else that a snapshot has to carry. The frozen
 * samples depend on it, so it must not change.
 */
final class Fair extends Variant {
  static final Setting<Hex> GROUND = Setting.hex("ground", "Where the fair is held.");
  static final VariantFactory FACTORY =
      new VariantFactory("fair", "A fair comes to town.", Fair::new, GROUND) {};
  static final GameJson JSON =
      GameJson.standard().withVariants(VariantRegistry.of(List.of(FACTORY)));

  static final Resource SILK = Resource.commodity("silk");
  static final DevelopmentCard FORTUNE = DevelopmentCard.named("fortune");
  static final Piece TENT = Piece.marker("tent", Hex.class);
  static final Terrain LAKE = Terrain.water("lake");
  static final Pile ALMS = Pile.named("alms");
  static final Phase GIVING = Phase.named("giving");
  static final Phase PITCHING = Phase.named("pitching");

  enum Mood {
    GLAD,
    VERY_SAD
  }

  record Spot(Hex hex, Corner corner, Side side) {}

  record Goods(Resource resource, Cards cards, DevelopmentCard card, Piece piece) {}

  record Remark(int number, boolean flag, String word, Mood mood) {}

  record Entry(Optional<Player> who, Spot spot, Goods goods, Remark remark) {}

  record Noted(Entry entry, List<Optional<Outcome>> luck) implements Event {}

  /** Only the first seat learns the number. Others see 0. */
  record Whispered(int number) implements Event {}

  record Give(Player player, Optional<Resource> card) implements Action {}

  record Pitch(Player player, Hex hex) implements Action {}

  private static final Codec<Spot> SPOT =
      Codec.of(
          "spot",
          Spot.class,
          Spot::new,
          Field.of("hex", Form.HEX, Spot::hex),
          Field.of("corner", Form.CORNER, Spot::corner),
          Field.of("side", Form.SIDE, Spot::side));
  private static final Codec<Goods> GOODS =
      Codec.of(
          "goods",
          Goods.class,
          Goods::new,
          Field.of("resource", Form.RESOURCE, Goods::resource),
          Field.of("cards", Form.CARDS, Goods::cards),
          Field.of("card", Form.DEVELOPMENT_CARD, Goods::card),
          Field.of("piece", Form.PIECE, Goods::piece));
  private static final Codec<Remark> REMARK =
      Codec.of(
          "remark",
          Remark.class,
          Remark::new,
          Field.of("number", Form.NUMBER, Remark::number),
          Field.of("flag", Form.FLAG, Remark::flag),
          Field.of("word", Form.WORD, Remark::word),
          Field.of("mood", Form.choice(Mood.class), Remark::mood).orElse(Mood.GLAD));
  private static final Codec<Entry> ENTRY =
      Codec.of(
          "entry",
          Entry.class,
          Entry::new,
          Field.of("who", Form.PLAYER.or("nobody"), Entry::who),
          Field.of("spot", Form.of(SPOT), Entry::spot),
          Field.of("goods", Form.of(GOODS), Entry::goods),
          Field.of("remark", Form.of(REMARK), Entry::remark));
  private static final Codec<Noted> NOTED =
      Codec.of(
          "noted",
          Noted.class,
          Noted::new,
          Field.of("entry", Form.of(ENTRY), Noted::entry),
          Field.of("luck", Form.OUTCOME.optional().list(), Noted::luck));

  static final StateKey<Optional<Noted>> NOTE = StateKey.of("note", Form.of(NOTED).optional());
  static final StateKey<Integer> SECRET = StateKey.of("secret", Form.NUMBER);

  private Fair(Settings settings) {
    super(settings);
  }

  static GameConfig config(long seed) {
    return GameConfig.builder()
        .players("red", "blue", "white")
        .seed(seed)
        .addVariant(FACTORY.create())
        .build();
  }

  @Override
  public void equip(Equipment box) {
    box.addResources(9, SILK);
    box.addDevelopmentCards(3, FORTUNE);
    box.addPieces(1, TENT);
    box.addTerrain(LAKE);
    box.changeBoard((board, random) -> board.toBuilder().hex(Hex.parse("f4"), LAKE).build());
  }

  @Override
  public Variant resolve(Board board, RandomGenerator random) {
    return settings().find(GROUND).isPresent()
        ? this
        : new Fair(
            settings().with(GROUND, board.hexes().get(random.nextInt(board.hexes().size()))));
  }

  @Override
  public void define(Rules rules) {
    rules.pile(ALMS);
    rules.award(Award.of("silk-road", 1, 2), (game, player) -> game.roadLength(player));
    rules.publicState(NOTE, Optional.empty());
    rules.secretState(
        SECRET, 1, Fair::hide, (game, seen, random) -> seen == 0 ? 1 + random.nextInt(6) : seen);
    rules.publicEvent(NOTED).changes(NOTE, (old, noted) -> Optional.of(noted));
    rules
        .secretEvent(
            Codec.of(
                "whispered",
                Whispered.class,
                Whispered::new,
                Field.of("number", Form.NUMBER, Whispered::number)),
            (event, viewer) -> new Whispered(hide(event.number(), viewer)))
        .changes(SECRET, (old, event) -> event.number());
    rules.on(DiceRolled.class, Fair::open);
    rules
        .action(
            Codec.of(
                "give",
                Give.class,
                Give::new,
                Field.player(),
                Field.of("card", Form.RESOURCE.optional(), Give::card)))
        .during(GIVING)
        .listed(
            player ->
                List.of(new Give(player, Optional.empty()), new Give(player, Optional.of(SILK))))
        .require(
            Requirement.of(
                Refusal.Code.NOT_ENOUGH_CARDS,
                (game, give) -> give.card().isEmpty() || game.count(give.player(), SILK) > 0,
                "that needs silk"))
        .does(Fair::give);
    List<Hex> hexes = rules.board().hexes();
    rules
        .action(
            Codec.of(
                "pitch",
                Pitch.class,
                Pitch::new,
                Field.player(),
                Field.of("hex", Form.HEX, Pitch::hex)))
        .during(PITCHING)
        .listed(player -> hexes.stream().map(hex -> new Pitch(player, hex)).toList())
        .throwsDice(2, (game, pitch) -> Odds.twoDice(), Fair::pitch);
    rules.nextTurn(
        (game, usual) ->
            game.turnNumber() % 7 == 0 && !game.turn().isExtra()
                ? Turn.extra(usual.player()).without(Turn.Right.WIN, Turn.Right.PLAYER_TRADE)
                : usual);
    Hex ground = settings().get(GROUND);
    rules.marks(
        game ->
            List.of(
                Mark.text(ground.corner(Direction.NE), 0, 0.5, 0.25, "</script>\u2028&\u2029")
                    .filled(0x00ff7f)));
  }

  private static int hide(int number, Optional<Player> viewer) {
    return viewer.isPresent() && viewer.get().seat() == 0 ? number : 0;
  }

  private static void open(Table table, DiceRolled roll) {
    if (roll.dice().total() == 9 || roll.dice().total() == 5) {
      table.interrupt(PITCHING, List.of(roll.player()));
      table.interrupt(GIVING, table.players());
    }
  }

  private static void give(Table table, Give give) {
    if (give.card().isPresent()) {
      table.move(Pile.hand(give.player()), ALMS, Cards.of(SILK));
    } else if (table.bank().count(SILK) > 0) {
      table.give(give.player(), Cards.of(SILK));
    }
    List<Player> left = new ArrayList<>(table.awaited());
    left.remove(give.player());
    if (left.isEmpty()) {
      table.resume(GIVING);
    } else {
      table.interrupt(GIVING, left);
    }
  }

  private static void pitch(Table table, Pitch pitch, Outcome dice) {
    Player player = pitch.player();
    Hex hex = pitch.hex();
    Optional<PlacedPiece> tent =
        table.pieces().stream()
            .filter(own -> own.piece().equals(TENT) && own.owner().equals(player))
            .findAny();
    if (table.pieceAt(hex).isPresent()) {
      table.removePiece(hex);
    } else if (tent.isPresent()) {
      table.movePiece(tent.get().place(), hex);
    } else {
      table.place(player, TENT, hex);
    }
    Corner corner = hex.corner(Direction.SE);
    if (dice.total() >= 10
        && table.pieceAt(corner).isEmpty()
        && table.piecesLeft(player, Piece.SETTLEMENT) > 0) {
      // A squatter, who heeds no placement rule.
      table.place(player, Piece.SETTLEMENT, corner);
    }
    boolean even = dice.total() % 2 == 0;
    Entry entry =
        new Entry(
            even ? Optional.of(player) : Optional.empty(),
            new Spot(hex, corner, hex.side(Direction.SW)),
            new Goods(SILK, table.cardsIn(ALMS), FORTUNE, TENT),
            new Remark(-dice.total(), even, "fine-day", even ? Mood.GLAD : Mood.VERY_SAD));
    table.emit(
        new Noted(
            entry, List.of(Optional.of(dice), Optional.empty(), Optional.of(SILK.outcome()))));
    table.emit(new Whispered(1 + table.version() % 6));
    if (even) {
      table.move(ALMS, Pile.BANK, table.cardsIn(ALMS));
    }
    table.resume(PITCHING);
  }
}
