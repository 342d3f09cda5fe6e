package io.github.catanengine.internal.ruleset;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.PlayKnight;
import io.github.catanengine.actions.PlayMonopoly;
import io.github.catanengine.actions.PlayRoadBuilding;
import io.github.catanengine.actions.PlayYearOfPlenty;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.actions.Withdraw;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every listable action of the base game, numbered. The number, a <em>move</em>, leaves out who
 * acts. A move has a verb and up to two arguments: places, kinds of card or seats.
 *
 * <p>Games with the same players, shape of board and kinds of card share one catalogue.
 */
public final class Catalogue {
  /** The number of an action that has none, and of an argument that is left out. */
  public static final int NONE = -1;

  /** The first two moves, which are the same in every catalogue. */
  public static final int ROLL = 0;

  public static final int END = 1;

  private record Key(List<Player> players, Topology places, List<Resource> resources) {}

  private static final LoadingCache<Key, Catalogue> KNOWN =
      CacheBuilder.newBuilder().maximumSize(32).build(CacheLoader.from(Catalogue::new));

  private final Kinds<Player> players;
  private final Topology places;
  private final Kinds<Resource> resources;
  private final int[] firsts = new int[Verbs.COUNT];
  private final int[] verbs;
  private final int[] arguments;
  private final int[] seconds;
  private final int[][] plenties;
  private final int[] monopolies;
  private final @Nullable Action[] actions;
  private final CommonEvents commonEvents;

  private Catalogue(Key key) {
    players = new Kinds<>("player", key.players());
    commonEvents = new CommonEvents(key.players());
    places = key.places();
    resources = new Kinds<>("resource", key.resources());
    int kinds = resources.size();
    plenties = new int[kinds][kinds + 1];
    monopolies = new int[kinds];
    Arrays.stream(plenties).forEach(row -> Arrays.fill(row, NONE));
    Arrays.fill(monopolies, NONE);

    List<int[]> entries = new ArrayList<>();
    for (int verb = 0; verb < Verbs.COUNT; verb++) {
      firsts[verb] = entries.size();
      for (int[] form : forms(verb)) {
        if (verb == Verbs.YEAR_OF_PLENTY) {
          plenties[form[0]][form[1] + 1] = entries.size();
        } else if (verb == Verbs.MONOPOLY) {
          monopolies[form[0]] = entries.size();
        }
        entries.add(new int[] {verb, form[0], form[1]});
      }
    }
    verbs = entries.stream().mapToInt(entry -> entry[0]).toArray();
    arguments = entries.stream().mapToInt(entry -> entry[1]).toArray();
    seconds = entries.stream().mapToInt(entry -> entry[2]).toArray();
    actions = new Action[verbs.length * players.size()];
  }

  static Catalogue of(List<Player> players, Topology places, List<Resource> resources) {
    return KNOWN.getUnchecked(new Key(players, places, resources));
  }

  /** Returns the arguments of each move with a verb, in order. */
  private List<int[]> forms(int verb) {
    int kinds = resources.size();
    Stream<int[]> forms =
        switch (verb) {
          case Verbs.ROAD -> singles(places.corners, places.firstHex());
          case Verbs.SETTLE, Verbs.CITY -> singles(0, places.corners);
          case Verbs.BANK -> pairs(kinds, 0, kinds).filter(form -> form[0] != form[1]);
          case Verbs.YEAR_OF_PLENTY ->
              pairs(kinds, NONE, kinds)
                  .filter(form -> isPlain(form[0]))
                  .filter(form -> form[1] == NONE || (form[1] >= form[0] && isPlain(form[1])));
          case Verbs.MONOPOLY -> singles(0, kinds).filter(form -> isPlain(form[0]));
          case Verbs.DISCARD -> singles(0, kinds);
          case Verbs.ROBBER ->
              pairs(players.size() + 1, 0, places.hexes)
                  .map(form -> new int[] {form[1], form[0] - 1});
          case Verbs.ACCEPT, Verbs.DECLINE -> singles(0, players.size());
          default -> singles(NONE, 0);
        };
    return forms.toList();
  }

  private boolean isPlain(int kind) {
    return !resources.get(kind).isCommodity();
  }

  private static Stream<int[]> singles(int from, int to) {
    return IntStream.range(from, to).mapToObj(argument -> new int[] {argument, NONE});
  }

  private static Stream<int[]> pairs(int arguments, int from, int to) {
    return IntStream.range(0, arguments)
        .boxed()
        .flatMap(one -> IntStream.range(from, to).mapToObj(other -> new int[] {one, other}));
  }

  CommonEvents commonEvents() {
    return commonEvents;
  }

  public int size() {
    return verbs.length;
  }

  public int verb(int move) {
    return verbs[move];
  }

  public int argument(int move) {
    return arguments[move];
  }

  public int secondArgument(int move) {
    return seconds[move];
  }

  /** Returns the first move with a verb. Those for further seats or kinds of discard follow it. */
  public int first(int verb) {
    return firsts[verb];
  }

  /** Returns the move that builds a road, settlement or city. Later places have later moves. */
  public int build(int piece, int place) {
    return firsts[Verbs.ROAD + piece] + place - (piece == Box.ROAD ? places.corners : 0);
  }

  public int bankTrade(int given, int taken) {
    return firstBankTrade(given) + taken - (taken > given ? 1 : 0);
  }

  /**
   * Turns a bit for each kind taken into a bit for each move, counted from the first bank trade.
   */
  public static int tradesFor(int given, int kindsTaken) {
    int lower = (1 << given) - 1;
    return (kindsTaken & lower) | (kindsTaken >>> 1 & ~lower);
  }

  /** Returns the first of the moves that give a kind to the bank. */
  public int firstBankTrade(int given) {
    return firsts[Verbs.BANK] + given * (resources.size() - 1);
  }

  /** Returns the move that takes two kinds in order, or one and NONE. Commodities have none. */
  public int yearOfPlenty(int kind, int secondKind) {
    return plenties[kind][secondKind + 1];
  }

  /** Returns the move that names a kind. Commodities have none. */
  public int monopoly(int kind) {
    return monopolies[kind];
  }

  /** Returns the move that robs a seat or NONE. Later hexes have the next moves. */
  public int robber(int hex, int victim) {
    return firsts[Verbs.ROBBER] + (victim + 1) * places.hexes + hex;
  }

  /** Returns a player's action for a move. Threads may race to make one, as they are immutable. */
  public Action action(int seat, int move) {
    int slot = seat * verbs.length + move;
    Action action = actions[slot];
    if (action == null) {
      action = make(players.get(seat), verbs[move], arguments[move], seconds[move]);
      actions[slot] = action;
    }
    return action;
  }

  /** Returns whether an action is the very object that this catalogue made for a seat's move. */
  public boolean made(Action action, int seat, int move) {
    return move != NONE && actions[seat * verbs.length + move] == action;
  }

  private Action make(Player player, int verb, int one, int other) {
    return switch (verb) {
      case Verbs.ROLL -> Roll.of(player);
      case Verbs.END -> EndTurn.of(player);
      case Verbs.ROAD -> BuildRoad.of(player, places.side(one));
      case Verbs.SETTLE -> BuildSettlement.of(player, places.corner(one));
      case Verbs.CITY -> BuildCity.of(player, places.corner(one));
      case Verbs.BUY -> BuyCard.of(player);
      case Verbs.BANK -> BankTrade.of(player, resources.get(one), resources.get(other));
      case Verbs.KNIGHT -> PlayKnight.of(player);
      case Verbs.ROAD_BUILDING -> PlayRoadBuilding.of(player);
      case Verbs.YEAR_OF_PLENTY ->
          PlayYearOfPlenty.of(
              player,
              other == NONE
                  ? Cards.of(resources.get(one))
                  : Cards.of(resources.get(one), resources.get(other)));
      case Verbs.MONOPOLY -> PlayMonopoly.of(player, resources.get(one));
      case Verbs.DISCARD -> Discard.of(player, Cards.of(resources.get(one)));
      case Verbs.ROBBER ->
          other == NONE
              ? MoveRobber.of(player, places.hex(one))
              : MoveRobber.of(player, places.hex(one), players.get(other));
      case Verbs.ACCEPT -> Accept.of(player, players.get(one));
      case Verbs.DECLINE -> Decline.of(player, players.get(one));
      default -> Withdraw.of(player);
    };
  }

  /** Returns an action's move, or NONE. The commonest actions are tried first. */
  public int find(Action action) {
    if (action instanceof Roll) {
      return ROLL;
    } else if (action instanceof EndTurn) {
      return END;
    }
    return findRarer(action);
  }

  private int findRarer(Action action) {
    if (action instanceof BankTrade trade) {
      int given = resources.find(trade.gives());
      int taken = resources.find(trade.wants());
      return given < 0 || taken < 0 || given == taken ? NONE : bankTrade(given, taken);
    } else if (action instanceof MoveRobber move) {
      int hex = places.find(move.hex());
      int victim = move.victim().isPresent() ? players.find(move.victim().get()) : NONE;
      boolean known = hex >= 0 && (victim >= 0 || move.victim().isEmpty());
      return known ? robber(hex - places.firstHex(), victim) : NONE;
    } else if (action instanceof Discard discard) {
      return discard.cards().size() == 1 ? nth(Verbs.DISCARD, kindIn(discard.cards(), 0)) : NONE;
    } else if (action instanceof BuildRoad build) {
      return findBuild(Box.ROAD, build.side());
    } else if (action instanceof BuildSettlement build) {
      return findBuild(Box.SETTLEMENT, build.corner());
    } else if (action instanceof BuildCity build) {
      return findBuild(Box.CITY, build.corner());
    } else if (action instanceof BuyCard) {
      return firsts[Verbs.BUY];
    } else if (action instanceof PlayKnight) {
      return firsts[Verbs.KNIGHT];
    } else if (action instanceof PlayRoadBuilding) {
      return firsts[Verbs.ROAD_BUILDING];
    } else if (action instanceof PlayYearOfPlenty play) {
      return findYearOfPlenty(play.cards());
    } else if (action instanceof PlayMonopoly play) {
      int kind = resources.find(play.resource());
      return kind < 0 ? NONE : monopoly(kind);
    } else if (action instanceof Accept accept) {
      return nth(Verbs.ACCEPT, players.find(accept.offerer()));
    } else if (action instanceof Decline decline) {
      return nth(Verbs.DECLINE, players.find(decline.offerer()));
    }
    return action instanceof Withdraw ? firsts[Verbs.WITHDRAW] : NONE;
  }

  private int nth(int verb, int index) {
    return index < 0 ? NONE : firsts[verb] + index;
  }

  private int findBuild(int piece, Place place) {
    int number = places.find(place);
    return number < 0 ? NONE : build(piece, number);
  }

  private int findYearOfPlenty(Cards cards) {
    int kind = kindIn(cards, 0);
    int secondKind = kindIn(cards, 1);
    boolean known = kind >= 0 && cards.size() == (secondKind < 0 ? 1 : 2);
    return known ? yearOfPlenty(kind, secondKind) : NONE;
  }

  /** Returns the kind of the card at an index among those that the game has, or NONE. */
  private int kindIn(Cards cards, int index) {
    int passed = 0;
    for (int kind = 0; kind < resources.size(); kind++) {
      passed += cards.count(resources.get(kind));
      if (passed > index) {
        return kind;
      }
    }
    return NONE;
  }
}
