package fairground;

import static fairground.Play.require;

import io.github.catanengine.CardCounter;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Playout;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Direction;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.bots.Results;
import io.github.catanengine.bots.Tournament;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.checker.CheckReport;
import io.github.catanengine.checker.VariantChecker;
import io.github.catanengine.events.CityBuilt;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Player;
import io.github.catanengine.svg.BoardSvg;
import io.github.catanengine.svg.BoardText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;

/**
 * Resumes the games saved in a folder, calls on the rest of the API, and prints an account that no
 * release may change.
 */
public final class Main {
  private static final GameConfig CONFIG = Save.games().get("raffle-soccer");

  private Main() {}

  public static void main(String[] args) throws IOException {
    Resume.all(Path.of(args[0]));
    position();
    search();
    tournament();
    CheckReport report =
        VariantChecker.of(new Raffle.Factory().create()).games(2).seed(1).threads(1).verify();
    System.out.println("checked " + report.games() + " games");
  }

  private static void position() {
    GameConfig config = Save.games().get("base");
    Player ship = config.player("ship");
    Corner home = Hex.parse("c3").corner(Direction.N);
    GameState game =
        Position.of(config)
            .place(ship, Piece.SETTLEMENT, home)
            .cards(ship, Cards.ofCounts(0, 0, 0, 2, 3))
            .developmentCards(ship, DevelopmentCard.KNIGHT)
            .afterRoll(ship)
            .build();
    Events built = game.apply(BuildCity.of(ship, home));
    require(
        built.ofType(CityBuilt.class).equals(List.of(CityBuilt.of(ship, home))), "a city is built");
    System.out.println(Play.standing(built.state()));
    Refusal refusal = built.state().check(BuyCard.of(ship)).orElseThrow();
    System.out.println(refusal.code().name());
    GameJson json = GameJson.standard();
    require(json.readRefusal(json.write(refusal)).equals(refusal), "a refusal is read back");
    require(
        BoardSvg.standard().withLegend(false).draw(game.view(ship)).contains("<svg"),
        "it is drawn");
    require(BoardText.of(game.onlookerView()).contains("resign"), "the text names the players");
  }

  private static void search() {
    History game = Play.out(History.of(GameState.start(CONFIG))).upTo(150);
    Player viewer = CONFIG.player("resign");
    CardCounter counter = CardCounter.of(game.start().view(viewer));
    for (Events step : game.steps()) {
      counter = counter.after(step.seenBy(viewer), step.state().view(viewer));
    }
    for (Player player : CONFIG.players()) {
      Cards hand = game.state().hand(player);
      require(
          hand.contains(counter.atLeast(player)) && counter.atMost(player).contains(hand),
          "cards are counted");
    }
    Playout playout = game.state().playout();
    Random random = new Random(1);
    while (!playout.isOver() && playout.version() < 1000) {
      playout.apply(playout.move(random.nextInt(playout.listMoves())));
    }
    System.out.println(Play.standing(playout.copy().state()));
  }

  private static void tournament() {
    Entrant own = Entrant.of("own", Whim::new);
    Results results =
        Tournament.builder(CONFIG)
            .entrants(own, Entrant.random(), own, Entrant.random())
            .threads(2)
            .build()
            .play(4);
    for (int seat = 0; seat < results.seats(); seat++) {
      System.out.println("seat " + seat + " won " + results.winsOfSeat(seat));
    }
  }

  private record Whim(RandomGenerator random) implements Bot {
    @Override
    public Action choose(PlayerView view) {
      return view.legalActions().get(random.nextInt(view.legalActions().size()));
    }
  }
}
