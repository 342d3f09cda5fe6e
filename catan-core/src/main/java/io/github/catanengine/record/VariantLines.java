package io.github.catanengine.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.board.Place;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.RecordLines;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Phrase;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The position lines that variants declare. They are carried out kind by kind, not as written. */
final class VariantLines {
  private record Written(RecordLines.PositionLine kind, Player player, Line rest) {}

  private final RecordLines declared;
  private final Arguments arguments;
  private final List<Written> lines = new ArrayList<>();

  VariantLines(Ruleset rules, Vocabulary words) {
    this.declared = rules.hooks.lines;
    this.arguments = new Arguments(words);
  }

  /** Returns the words that begin the variants' statements, or that follow a player's name. */
  static List<String> words(Ruleset rules, boolean held) {
    return rules.hooks.lines.positionLines.stream()
        .filter(kind -> kind.held() == held)
        .map(RecordLines.PositionLine::word)
        .toList();
  }

  /** Keeps the rest of a line for later, if a variant has its word. Returns whether one has. */
  @CanIgnoreReturnValue
  boolean keep(String word, boolean held, Player player, Line line) {
    Optional<RecordLines.PositionLine> kind = declared.find(word, held);
    if (kind.isPresent()) {
      checkArgument(lines.size() < Limits.LINE, "a position has too many of the variants' lines");
      lines.add(new Written(kind.get(), player, line.rest()));
    }
    return kind.isPresent();
  }

  void arrange(Position position, Blame blame) {
    lines.sort(Comparator.comparingInt(line -> declared.positionLines.indexOf(line.kind())));
    for (Written line : lines) {
      Consumer<Table> change =
          table -> {
            Phrase rest = new LinePhrase(line.rest(), arguments);
            new Authored<>(line.kind().variant(), line.kind().reader())
                .read(reader -> reader.read(table, line.player(), rest));
            line.rest().end();
          };
      position.arrange(change);
      blame.note(change, line.rest().number());
    }
  }

  /** Returns the variants' lines for a position. */
  static List<String> of(GameState start) {
    List<String> text = new ArrayList<>();
    for (RecordLines.PositionLine kind : hooksOf(start).positionLines) {
      for (Player player : kind.held() ? start.players() : start.players().subList(0, 1)) {
        String beginning = (kind.held() ? "has " + player + " " : "") + kind.word();
        new Authored<>(kind.variant(), kind.writer())
            .ask(writer -> writer.apply(start, player))
            .forEach(rest -> text.add((beginning + " " + rest).strip()));
      }
    }
    return text;
  }

  /** Returns the pieces of a position that the variants' lines leave to the base game's. */
  static List<PlacedPiece> otherPieces(GameState start) {
    RecordLines declared = hooksOf(start);
    List<PlacedPiece> pieces = new ArrayList<>(start.pieces());
    pieces.removeIf(placed -> declared.find(Words.plural(placed.piece().name()), true).isPresent());
    for (Authored<Function<Game, Collection<? extends Place>>> own : declared.ownPieces) {
      Collection<? extends Place> places = own.ask(code -> code.apply(start));
      pieces.removeIf(placed -> places.contains(placed.place()));
    }
    return pieces;
  }

  private static RecordLines hooksOf(GameState game) {
    return Internals.stateOf(game).rules().hooks.lines;
  }
}
