package io.github.catanengine.record;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Joiner;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** The {@code check} lines: facts about the game that a replay tests. */
final class Checks {
  private static final List<String> KINDS =
      List.of("hand", "bank", "points", "road", "holder", "winner", "moves", "refused");

  private final ActionLines actions;
  private final Vocabulary words;
  private final Map<String, Authored<BiConsumer<Game, Phrase>>> added;
  private final List<String> kinds = new ArrayList<>(KINDS);

  // A legal list can be thousands long, so each is counted once however often it is checked.
  private final Map<Player, Map<String, Integer>> counted = new HashMap<>();
  private int countedVersion;

  Checks(ActionLines actions) {
    this.actions = actions;
    this.words = actions.words;
    this.added = actions.rules.hooks.lines.checks;
    kinds.addAll(added.keySet());
  }

  /** Takes a line after its first word, and throws unless it parses and is true. */
  void test(Line line, GameState game) {
    String kind = line.choice("check", kinds);
    switch (kind) {
      case "hand" -> {
        Player player = words.players.read(line);
        Cards cards = words.cards(line);
        compare(line, player, "'s hand is ", game.hand(player), cards);
      }
      case "bank" -> compare(line, "the bank", " holds ", game.bank(), words.cards(line));
      case "points" -> {
        Player player = words.players.read(line);
        compare(line, player, "'s score is ", game.points(player), line.integer("a score"));
      }
      case "road" -> {
        Player player = words.owners.read(line);
        compare(
            line, player, "'s road length is ", game.roadLength(player), line.count("a length"));
      }
      case "holder" -> {
        Award award = words.awards.read(line);
        Optional<Player> fact =
            game.awards().contains(award) ? game.holder(award) : Optional.empty();
        compare(line, award, " is held by ", name(fact), name(words.playerOrNone(line)));
      }
      case "winner" -> {
        Optional<Player> claim = words.playerOrNone(line);
        Optional<Player> fact = claim.filter(game.winners()::contains).or(game::winner);
        compare(line, "the winner", " is ", name(fact), name(claim));
      }
      case "moves" -> moves(line, game);
      case "refused" -> refused(line, game);
      default -> {
        Phrase rest = new LinePhrase(line, actions.arguments);
        requireNonNull(added.get(kind)).read(check -> check.accept(game, rest));
        line.end();
      }
    }
  }

  private static String name(Optional<Player> player) {
    return player.map(Player::name).orElse(Vocabulary.NONE);
  }

  static void compare(Line line, Object subject, String verb, Object fact, Object claim) {
    line.end();
    checkArgument(fact.equals(claim), "check failed: %s%s%s, not %s", subject, verb, fact, claim);
  }

  private void moves(Line line, GameState game) {
    Player player = words.players.read(line);
    Map<String, Integer> claim = new TreeMap<>();
    if (!line.skip(Vocabulary.NONE)) {
      do {
        String verb = actions.verbs.read(line, Vocabulary.NONE).name();
        line.expect("=");
        checkArgument(claim.put(verb, line.count("a count")) == null, "%s is counted twice", verb);
      } while (line.hasNext());
      claim.values().removeIf(count -> count == 0);
    }
    line.end();
    Map<String, Integer> fact = legalMoves(game, player);
    if (!fact.equals(claim)) {
      compare(line, player, "'s moves are ", spell(fact), spell(claim));
    }
  }

  private Map<String, Integer> legalMoves(GameState game, Player player) {
    if (game.version() != countedVersion) {
      countedVersion = game.version();
      counted.clear();
    }
    return counted.computeIfAbsent(player, key -> countByVerb(game.legalActions(player)));
  }

  /** A legal list has the actions of one verb together, so it is counted in runs. */
  private Map<String, Integer> countByVerb(List<Action> legal) {
    Map<String, Integer> counts = new TreeMap<>();
    int end = 0;
    for (int start = 0; start < legal.size(); start = end) {
      Action first = legal.get(start);
      while (end < legal.size() && legal.get(end).getClass() == first.getClass()) {
        end++;
      }
      counts.merge(actions.verb(first), end - start, Integer::sum);
    }
    return counts;
  }

  private static String spell(Map<String, Integer> counts) {
    return counts.isEmpty()
        ? Vocabulary.NONE
        : Joiner.on(' ').withKeyValueSeparator('=').join(counts);
  }

  private void refused(Line line, GameState game) {
    Move move = actions.read(line);
    if (move.in(game).check(game).isEmpty()) {
      throw new IllegalArgumentException(
          "check failed: '" + actions.write(move) + "' is legal, not refused");
    }
  }
}
