package io.github.catanengine.record;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.util.ArrayList;
import java.util.List;

/** A variant that adds one of everything that a record can spell. */
final class Workshop extends Variant {
  static final Resource CLOTH = Resource.named("cloth");
  static final Piece SHIP = Piece.route("ship");
  static final Piece KNIGHT = Piece.marker("knight", Corner.class);
  static final Award FLEET = Award.of("fleet", 1, 1);

  enum Mood {
    CALM,
    VERY_CROSS
  }

  /** An action whose fields a test chooses. */
  record Say(Player player, List<Object> parts) implements Action {}

  record Toss(Player player) implements Action {}

  record Pick(Player player) implements Action {}

  private final List<Field<Say, ?>> fields;

  private Workshop(Settings settings, List<Field<Say, ?>> fields) {
    super(settings);
    this.fields = fields;
  }

  /** Returns the field of {@code say} that comes at an index after the verb. */
  @SuppressWarnings("unchecked")
  static <V> Field<Say, V> part(int index, Form<V> form) {
    return Field.of("part" + index, form, say -> (V) say.parts().get(index));
  }

  /** Returns a reader that knows the variant, with {@code say} having these fields. */
  static RecordReader reader(List<Field<Say, ?>> fields) {
    VariantFactory factory =
        new VariantFactory(
            "workshop",
            "One of everything.",
            settings -> new Workshop(settings, fields),
            Setting.number("level", 1, 1, 3, "nothing")) {};
    return RecordReader.standard().withVariants(VariantRegistry.empty().with(factory));
  }

  static RecordReader reader() {
    return reader(
        List.of(
            part(0, Form.CARDS),
            part(1, Form.PLAYER.or("nobody")).after("on"),
            part(2, Form.choice(Mood.class)),
            part(3, Form.CORNER.list())));
  }

  @Override
  public void equip(Equipment box) {
    box.addResources(5, CLOTH);
    box.addTerrain(Terrain.producing("cotton", CLOTH));
    box.addTerrain(Terrain.water("sea"));
    box.addDevelopmentCards(2, DevelopmentCard.named("spy"));
    box.addPieces(3, SHIP);
    box.addPieces(2, KNIGHT);
  }

  @Override
  public void define(Rules rules) {
    rules.award(FLEET, (game, player) -> 3 - game.piecesLeft(player, SHIP));
    List<Field<Say, ?>> all = new ArrayList<>(fields);
    all.add(0, Field.player());
    Codec<Say> say =
        Codec.of(
            "say",
            Say.class,
            all,
            values ->
                new Say(
                    (Player) values.get(all.get(0)),
                    fields.stream().<Object>map(values::get).toList()));
    rules.action(say).during(Phase.MAIN).does((table, action) -> {});
    Odds dice = Odds.builder().add(Outcome.dice(1, 2, 3), 1).add(Outcome.dice(4, 5, 6), 1).build();
    rules
        .action(Codec.of("toss", Toss.class, Toss::new, Field.player()))
        .during(Phase.MAIN)
        .listed(player -> List.of(new Toss(player)))
        .throwsDice(3, (game, action) -> dice, (table, action, outcome) -> {});
    Odds cards = Odds.builder().add(Outcome.named("rock"), 1).add(Outcome.named("wool"), 1).build();
    rules
        .action(Codec.of("pick", Pick.class, Pick::new, Field.player()))
        .during(Phase.MAIN)
        .draws((game, action) -> cards, (table, action, outcome) -> {});
  }
}
