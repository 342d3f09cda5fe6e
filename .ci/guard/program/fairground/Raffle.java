package fairground;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.CityBuilt;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A raffle interrupts the turn on one roll: everybody may stake a card, and the roller spins for
 * the pot. Only the first seat knows the lucky number.
 */
public final class Raffle extends Variant {
  static final Setting<Integer> ROLL = Setting.number("roll", 9, 2, 12, "what opens a raffle");
  static final Setting<Hex> GROUND = Setting.hex("ground", "where the fair stands");
  static final Resource SILK = Resource.commodity("silk");
  static final DevelopmentCard PICKPOCKET = DevelopmentCard.named("pickpocket");
  static final Piece TENT = Piece.marker("tent", Hex.class);
  static final Pile POT = Pile.named("pot");
  static final Phase STAKING = Phase.named("staking");
  static final Phase SPINNING = Phase.named("spinning");
  static final Award LUCKIEST = Award.of("luckiest", 1, 2);
  static final StateKey<List<Player>> WINNERS = StateKey.of("winners", Form.PLAYER.list());
  static final StateKey<Integer> LUCKY = StateKey.of("lucky", Form.NUMBER);

  record Stake(Player player, Optional<Resource> card) implements Action {}

  record Spin(Player player) implements Action {}

  record Pick(Player player, Player victim) implements Action {}

  record PotWon(Player player, Cards cards, Outcome dice) implements Event {}

  /** The number is 0 to those who may not know it. */
  record LuckChanged(int number) implements Event {}

  private Raffle(Settings settings) {
    super(settings);
  }

  @Override
  public int order() {
    return 10;
  }

  @Override
  public void equip(Equipment box) {
    box.addResources(12, SILK);
    box.addDevelopmentCards(8, PICKPOCKET);
    box.addPieces(1, TENT);
  }

  @Override
  public Variant resolve(Board board, RandomGenerator random) {
    if (settings().find(GROUND).isPresent()) {
      return this;
    }
    Hex ground = board.hexes().get(random.nextInt(board.hexes().size()));
    return new Raffle(settings().with(GROUND, ground));
  }

  @Override
  public void define(Rules rules) {
    defineState(rules);
    defineRaffle(rules, settings().get(GROUND));
    definePickpocket(rules);
    defineFair(rules, settings().get(GROUND));
  }

  private static void defineState(Rules rules) {
    rules.pile(POT);
    rules.publicState(WINNERS, List.of());
    rules.secretState(
        LUCKY, 1, Raffle::hide, (game, seen, random) -> seen == 0 ? 1 + random.nextInt(3) : seen);
    rules
        .publicEvent(
            Codec.of(
                "pot-won",
                PotWon.class,
                PotWon::new,
                Field.of("player", Form.PLAYER, PotWon::player),
                Field.of("cards", Form.CARDS, PotWon::cards),
                Field.of("dice", Form.OUTCOME, PotWon::dice)))
        .changes(
            WINNERS, (old, won) -> Stream.concat(old.stream(), Stream.of(won.player())).toList());
    rules
        .secretEvent(
            Codec.of(
                "luck-changed",
                LuckChanged.class,
                LuckChanged::new,
                Field.of("number", Form.NUMBER, LuckChanged::number)),
            (event, viewer) -> new LuckChanged(hide(event.number(), viewer)))
        .changes(LUCKY, (old, event) -> event.number());
    rules.award(LUCKIEST, (game, player) -> Collections.frequency(game.state(WINNERS), player));
  }

  private void defineRaffle(Rules rules, Hex ground) {
    rules.on(
        DiceRolled.class,
        (table, roll) -> {
          if (roll.dice().total() == settings().get(ROLL)) {
            table.interrupt(SPINNING, List.of(roll.player()));
            table.interrupt(STAKING, table.players());
          }
        });
    List<Optional<Resource>> stakes = new ArrayList<>(List.of(Optional.empty()));
    rules.resources().forEach(card -> stakes.add(Optional.of(card)));
    rules
        .action(
            Codec.of(
                "stake",
                Stake.class,
                Stake::new,
                Field.player(),
                Field.of("card", Form.RESOURCE.or("nothing"), Stake::card)))
        .during(STAKING)
        .listed(player -> stakes.stream().map(card -> new Stake(player, card)).toList())
        .require(
            Requirement.of(
                Refusal.Code.NOT_ENOUGH_CARDS,
                (game, stake) ->
                    stake.card().stream().allMatch(card -> game.count(stake.player(), card) > 0),
                (game, stake) -> stake.player() + " has no such card"))
        .does(Raffle::stake);
    rules
        .action(Codec.of("spin", Spin.class, Spin::new, Field.player()))
        .during(SPINNING)
        .listed(player -> List.of(new Spin(player)))
        .throwsDice(
            2,
            (game, spin) -> Odds.twoDice(),
            (table, spin, dice) -> spin(table, spin.player(), dice, ground));
  }

  private static void definePickpocket(Rules rules) {
    List<Player> players = rules.players();
    rules
        .action(
            Codec.of(
                "pick",
                Pick.class,
                Pick::new,
                Field.player(),
                Field.of("victim", Form.PLAYER, Pick::victim).after("from")))
        .during(Phase.MAIN)
        .listed(player -> players.stream().map(victim -> new Pick(player, victim)).toList())
        .require(
            Requirement.of(
                Refusal.Code.named("no-pickpocket"),
                (game, pick) ->
                    game.canPlay(pick.player(), PICKPOCKET) && !pick.victim().equals(pick.player()),
                "that takes a pickpocket and an opponent"))
        .draws(
            (game, pick) -> game.hand(pick.victim()).odds(),
            (table, pick, drawn) -> {
              table.play(PICKPOCKET);
              table.resources().stream()
                  .filter(card -> card.outcome().equals(drawn))
                  .forEach(card -> table.steal(pick.player(), pick.victim(), card));
            });
  }

  /** Changes a little of everything else that a hook can. */
  private static void defineFair(Rules rules, Hex ground) {
    rules.production(List.of(ground), (game, building, hex, usual) -> usual.plus(1, SILK));
    rules.tradeRate((game, player, given, usual) -> given.equals(SILK) ? 2 : usual);
    rules.developmentCardCost((game, player, usual) -> usual.with(0, Resource.ORE));
    rules.require(
        BuyCard.class,
        Requirement.of(
            Refusal.Code.NOT_ALLOWED,
            (game, buy) -> game.developmentCardCount(buy.player()) < 3,
            "three cards are enough"));
    rules.discardLimit((game, player, usual) -> usual + 1);
    rules.winningScore((game, player, usual) -> usual + 1);
    rules.points((game, player) -> 1 - game.piecesLeft(player, TENT));
    rules.rollOdds(
        (game, usual) -> game.round() < 2 ? usual.filter(dice -> dice.total() != 7) : usual);
    rules.nextTurn(
        (game, usual) ->
            game.turnNumber() % 11 == 0 && !game.turn().isExtra()
                ? Turn.extra(usual.player()).without(Turn.Right.PLAYER_TRADE)
                : usual);
    rules.on(
        CityBuilt.class,
        (table, built) -> {
          if (table.bank().count(SILK) > 0) {
            table.give(built.player(), Cards.of(SILK));
          }
        });
    rules.marks(game -> List.of(Mark.text(ground, 0, 0.5, 0.25, "Fair").filled(0x00ff7f)));
  }

  private static int hide(int number, Optional<Player> viewer) {
    return viewer.filter(player -> player.seat() == 0).isPresent() ? number : 0;
  }

  private static void stake(Table table, Stake stake) {
    stake.card().ifPresent(card -> table.move(Pile.hand(stake.player()), POT, Cards.of(card)));
    List<Player> left = new ArrayList<>(table.awaited());
    left.remove(stake.player());
    if (left.isEmpty()) {
      table.resume(STAKING);
    } else {
      table.interrupt(STAKING, left);
    }
  }

  private static void spin(Table table, Player player, Outcome dice, Hex ground) {
    if (dice.total() >= 7) {
      Cards pot = table.cardsIn(POT);
      table.move(POT, Pile.hand(player), pot);
      table.emit(new PotWon(player, pot, dice));
      table.pieceAt(ground).ifPresent(tent -> table.removePiece(ground));
      table.place(player, TENT, ground);
    }
    table.emit(new LuckChanged(1 + (table.state(LUCKY) + dice.total()) % 3));
    table.resume(SPINNING);
  }

  /** Makes the variant by name. */
  public static final class Factory extends VariantFactory {
    public Factory() {
      super("raffle", "A raffle comes to town.", Raffle::new, ROLL, GROUND);
    }
  }
}
