package io.github.catanengine.variants.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.ActionIndex;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.actions.Resign;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.laws.Laws;
import io.github.catanengine.laws.RecordLaws;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.record.RecordException;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.variants.Combination;
import io.github.catanengine.variants.Games;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/**
 * Reads its input as a start and a sequence of actions, legal or not. A refusal changes nothing,
 * the list agrees with {@code check}, events fold to the state, both faces agree, and what was
 * played reads back from a record and from JSON.
 */
public final class RulesFuzzer {
  private static final GameJson JSON = GameJson.standard();
  private static final List<String> RECORDS = Seeds.records();
  private static final Map<String, History> READ = new HashMap<>();
  private static final int MOST_TRIES = 200;
  private static final int MOST_STEPS = 600;

  private final Bytes bytes;
  private final ActionIndex index;
  private final Playout playout;
  private final int firstStep;
  private History history;

  private RulesFuzzer(History start, Bytes bytes) {
    this.bytes = bytes;
    this.history = start;
    this.firstStep = start.size();
    this.index = ActionIndex.of(game().config());
    this.playout = game().playout();
  }

  /** Has the classes instrumented before an input is timed. */
  public static void fuzzerInitialize() {
    RECORDS.forEach(record -> READ.computeIfAbsent(record, GameRecord::parse));
    fuzzerTestOneInput(new byte[] {1});
  }

  public static void fuzzerTestOneInput(byte[] input) {
    play(new Bytes(input));
  }

  /** Returns how many steps were taken. */
  @CanIgnoreReturnValue
  static int play(Bytes bytes) {
    Optional<History> start = bytes.nextBoolean() ? fromRecord(bytes) : fromSetUp(bytes);
    return start.map(game -> new RulesFuzzer(game, bytes).run()).orElse(0);
  }

  /** Records start in rare positions, which play from the set-up would seldom reach. */
  private static Optional<History> fromRecord(Bytes bytes) {
    History game = READ.computeIfAbsent(bytes.pick(RECORDS), GameRecord::parse);
    return Optional.of(game.upTo(game.size() - bytes.nextInt(game.size() + 1)));
  }

  private static Optional<History> fromSetUp(Bytes bytes) {
    Combination combination =
        Combination.around(bytes.nextInt(8) == 0 ? "" : bytes.pick(Combination.EXPANSIONS), bytes);
    int seats = combination.has("five-six") ? 5 + bytes.nextInt(2) : 2 + bytes.nextInt(3);
    GameConfig.Builder config =
        GameConfig.builder()
            .players(Games.NAMES.subList(0, seats))
            .seed(bytes.nextLong())
            .option("victory-points", bytes.pick(List.of("10", "3", "5", "99")))
            .option("discard-limit", bytes.pick(List.of("7", "1", "30")))
            .option("first-player", bytes.pick(List.of("listed", "roll")))
            .option("phases", bytes.pick(List.of("combined", "separate")))
            .option("steal", bytes.pick(List.of("required", "optional")))
            .option("player-trades", bytes.pick(List.of("on", "off")));
    combination.variants().forEach(config::addVariant);
    combination.board().ifPresent(config::board);
    if (!combination.has("supply") && bytes.nextInt(4) == 3) {
      config.addVariant(
          Games.VARIANTS.parse(
              "supply "
                  + bytes.pick(
                      List.of("bank=0", "bank=1", "roads=2", "settlements=2", "cities=0"))));
    }
    try {
      return Optional.of(History.of(GameState.start(config.build())));
    } catch (ConfigException refused) {
      return Optional.empty();
    }
  }

  private GameState game() {
    return history.state();
  }

  private int run() {
    for (int i = 0; i < MOST_TRIES && bytes.hasMore() && steps() < MOST_STEPS; i++) {
      Player player = bytes.nextInt(4) == 3 ? bytes.pick(game().players()) : playout.actor();
      switch (bytes.nextInt(16)) {
        case 15 -> playOn(new Random(bytes.nextLong()));
        case 14 -> checkViews(player);
        case 13 -> attempt(bytes.nextInt(8) == 7 ? Resign.of(player) : offer(player));
        case 12 -> attempt(Discard.of(player, someOf(game().hand(player))));
        case 10, 11 -> misspelled(player).ifPresent(this::attempt);
        case 8, 9 -> attempt(numbered(player));
        default -> attempt(listed(player, bytes));
      }
    }
    assertThat(GameRecord.parse(GameRecord.write(history))).isEqualTo(history);
    assertThat(JSON.readState(JSON.write(game()))).isEqualTo(game());
    history.lastStep().ifPresent(this::checkJson);
    return steps();
  }

  private int steps() {
    return history.size() - firstStep;
  }

  private void playOn(Random random) {
    for (int i = 0; i < 40 && !playout.isOver(); i++) {
      Action action = listed(playout.actor(), random);
      Odds odds = game().outcomes(action);
      take(
          action,
          odds.isEmpty()
              ? Optional.empty()
              : Optional.of(odds.outcomeAt(random.nextInt(odds.totalWeight()))));
    }
  }

  /** Picks the verb first, so that one with many forms does not crowd out the others. */
  private Action listed(Player player, RandomGenerator random) {
    List<Action> legal = game().legalActions(player);
    if (legal.isEmpty()) {
      return numbered(player);
    }
    List<List<Action>> verbs =
        List.copyOf(
            legal.stream()
                .collect(
                    Collectors.groupingBy(
                        Action::getClass, LinkedHashMap::new, Collectors.toList()))
                .values());
    List<Action> forms = verbs.get(random.nextInt(verbs.size()));
    return forms.get(random.nextInt(forms.size()));
  }

  private Action numbered(Player player) {
    return index.action(player, bytes.nextInt(index.size()));
  }

  private Action offer(Player player) {
    Cards gives = someOf(game().hand(player));
    Cards wants = Cards.of(bytes.pick(game().resources()));
    return bytes.nextBoolean()
        ? Offer.of(player, gives, wants)
        : Offer.of(player, gives, wants, bytes.pick(game().players()));
  }

  private Cards someOf(Cards hand) {
    Cards some = Cards.none();
    for (Resource kind : hand.kinds()) {
      some = some.plus(bytes.nextInt(hand.count(kind) + 1), kind);
    }
    return some;
  }

  /** Returns a listed action with one word of its line replaced or added, if that still reads. */
  private Optional<Action> misspelled(Player player) {
    List<String> words = new ArrayList<>(wordsOf(listed(player, bytes)));
    String word =
        bytes.nextBoolean()
            ? bytes.pick(wordsOf(numbered(bytes.pick(game().players()))))
            : bytes.pick(List.of("0", "2", "9", "2147483647", "none", "z9", "z9.N", "z9.E"));
    int at = 1 + bytes.nextInt(words.size());
    if (at == words.size()) {
      words.add(word);
    } else {
      words.set(at, word);
    }
    try {
      return Optional.of(GameRecord.action(game().config(), String.join(" ", words)));
    } catch (RecordException e) {
      RecordLaws.assertOrderly(e);
      return Optional.empty();
    }
  }

  private List<String> wordsOf(Action action) {
    return Splitter.on(' ').splitToList(GameRecord.line(game().config(), action));
  }

  private void attempt(Action action) {
    boolean allowed = game().check(action).isEmpty();
    if (index.indexOf(action).isPresent()) {
      assertThat(game().legalActions(action.player()).contains(action))
          .as("whether '%s' is listed", action)
          .isEqualTo(allowed);
    }
    if (!allowed) {
      Laws.assertRefusedHarmlessly(game(), action);
      assertThatThrownBy(() -> playout.apply(action)).isInstanceOf(RefusedException.class);
      assertThat(playout.state()).isEqualTo(game());
      return;
    }
    Odds odds = game().outcomes(action);
    if (bytes.nextInt(16) == 15) {
      Outcome odd =
          bytes.pick(
              List.of(
                  Outcome.dice(6),
                  Outcome.dice(3, 4),
                  Outcome.dice(7, 0),
                  Outcome.named("ore"),
                  Outcome.named("spy"),
                  Outcome.of("gold", "7")));
      if (odds.weight(odd) == 0) {
        assertThat(game().check(action, odd)).isPresent();
        assertThatThrownBy(() -> playout.apply(action, odd)).isInstanceOf(RefusedException.class);
        assertThat(playout.state()).isEqualTo(game());
      }
    }
    take(action, odds.isEmpty() ? Optional.empty() : Optional.of(bytes.pick(odds.outcomes())));
  }

  private void take(Action action, Optional<Outcome> outcome) {
    GameState before = game();
    Events step = outcome.isPresent() ? before.apply(action, outcome.get()) : before.apply(action);
    outcome.ifPresentOrElse(drawn -> playout.apply(action, drawn), () -> playout.apply(action));
    history = history.then(step);
    assertThat(before.fold(step)).as("the fold of '%s'", action).isEqualTo(game());
    assertThat(playout.state()).as("the playout after '%s'", action).isEqualTo(game());
    List<Action> legal = game().legalActions();
    assertThat(legal.isEmpty()).as("whether nothing is legal").isEqualTo(playout.isOver());
    assertThat(Games.listed(playout)).isEqualTo(legal);
  }

  private void checkViews(Player player) {
    PlayerView view = game().view(player);
    assertThat(view.legalActions()).isEqualTo(game().legalActions(player));
    assertThat(JSON.readView(JSON.write(view))).isEqualTo(view);
    assertThat(view.sample(new Random(1)).view(player)).isEqualTo(view);
  }

  private void checkJson(Events step) {
    GameConfig config = game().config();
    assertThat(JSON.readAction(config, JSON.write(config, step.action()))).isEqualTo(step.action());
    assertThat(JSON.readEvents(config, JSON.write(config, step))).isEqualTo(step.list());
  }
}
