package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import io.github.catanengine.board.Place;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Notation;
import io.github.catanengine.spi.Phrase;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The variants' own lines and words in records. Filled while they define, and then only read. */
public final class RecordLines implements Notation {
  /**
   * One kind of position line. A statement is read and written as if it were the first player's.
   *
   * @param held whether it starts with {@code has PLAYER}
   */
  public record PositionLine(
      String variant,
      String word,
      boolean held,
      Hook.HoldingReader reader,
      BiFunction<Game, Player, List<String>> writer) {}

  private static final ImmutableSet<String> BASE_HOLDINGS =
      ImmutableSet.of("cards", "development", "new-development", "knights", "played");
  private static final ImmutableSet<String> BASE_CHECKS =
      ImmutableSet.of("hand", "bank", "points", "road", "holder", "winner", "moves", "refused");

  private final Author author;
  public final Map<String, String> synonyms = new LinkedHashMap<>();
  public final List<PositionLine> positionLines = new ArrayList<>(0);
  public final Map<String, Authored<BiConsumer<Game, Phrase>>> checks = new LinkedHashMap<>();
  public Authored<Function<Game, Collection<? extends Place>>>[] ownPieces = Authored.none();

  RecordLines(Author author) {
    this.author = author;
  }

  private void claim(boolean free, String what, String word) {
    checkArgument(free, "%s adds the %s %s, which the game has already", author.name(), what, word);
    Words.checkName(word);
  }

  @Override
  public void synonym(String word, String meaning) {
    claim(!synonyms.containsKey(word), "synonym", word);
    synonyms.put(word, Words.checkName(meaning));
  }

  @Override
  public void counter(Counter counter) {
    String name = counter.name();
    if (counter.isShared()) {
      statement(
          name,
          (table, line) -> table.add(counter, line.read(Form.COUNT) - table.count(counter)),
          game -> unlessAtStart(counter, game.count(counter)));
      check(name, (game, line) -> line.compare(name, game.count(counter), line.read(Form.COUNT)));
      return;
    }
    holding(
        name,
        (table, player, line) ->
            table.add(counter, player, line.read(Form.COUNT) - table.count(counter, player)),
        (game, player) -> unlessAtStart(counter, game.count(counter, player)));
    check(
        name,
        (game, line) -> {
          Player player = line.read(Form.PLAYER);
          line.compare(player + "'s " + name, game.count(counter, player), line.read(Form.COUNT));
        });
  }

  private static List<String> unlessAtStart(Counter counter, int count) {
    return count == counter.start() ? List.of() : List.of(Integer.toString(count));
  }

  @Override
  public void holding(
      String word, Hook.HoldingReader reader, BiFunction<Game, Player, List<String>> writer) {
    claim(!BASE_HOLDINGS.contains(word) && find(word, true).isEmpty(), "holding", word);
    positionLines.add(new PositionLine(author.name(), word, true, reader, writer));
  }

  @Override
  public void statement(
      String word, BiConsumer<Table, Phrase> reader, Function<Game, List<String>> writer) {
    claim(!Reserved.isWord(word) && find(word, false).isEmpty(), "statement", word);
    positionLines.add(
        new PositionLine(
            author.name(),
            word,
            false,
            (table, first, line) -> reader.accept(table, line),
            (game, first) -> writer.apply(game)));
  }

  public Optional<PositionLine> find(String word, boolean held) {
    return positionLines.stream()
        .filter(line -> line.held() == held && line.word().equals(word))
        .findFirst();
  }

  @Override
  public void writesPiecesOn(Function<Game, Collection<? extends Place>> places) {
    ownPieces = author.add(ownPieces, places);
  }

  @Override
  public void check(String word, BiConsumer<Game, Phrase> check) {
    claim(!BASE_CHECKS.contains(word) && !checks.containsKey(word), "check", word);
    checks.put(word, author.sign(check));
  }
}
