package io.github.catanengine.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;

/** Reads and writes the actions of one game, the base game's and the variants' alike. */
final class ActionLines {
  final Vocabulary words;
  final Names<Codec<? extends Action>> verbs;
  final Arguments arguments;
  final Ruleset rules;

  ActionLines(Ruleset rules) {
    this.rules = rules;
    this.words = new Vocabulary(rules);
    this.arguments = new Arguments(words);
    this.verbs =
        new Names<>("verb", Lists.transform(rules.catalogue.verbs(), Verb::codec), Codec::name);
    words.addSynonyms(verbs);
  }

  /** Takes the rest of a line, from the player's name on. */
  Move read(Line line) {
    Player player = words.players.read(line);
    Codec<? extends Action> codec = verbs.read(line);
    Move move =
        BankTrade.class.isAssignableFrom(codec.type())
            ? bankTrade(line, player)
            : move(line, player, codec);
    line.end();
    return move;
  }

  private Move move(Line line, Player player, Codec<? extends Action> codec) {
    List<Object> parts = new ArrayList<>();
    parts.add(player);
    List<? extends Field<?, ?>> fields = codec.fields();
    for (int i = 1; i < fields.size(); i++) {
      parts.add(
          arguments.read(line, fields.get(i), i + 1 < fields.size() ? fields.get(i + 1) : null));
    }
    Action action = codec.create(parts);
    if (line.hasArgument() && verbOf(action).hasChance()) {
      throw line.expected("'->' and the outcome");
    }
    return new Move(action, anyOutcome(line, action));
  }

  /** The action has no counts, since the rules fix them, but its line may. */
  private Move bankTrade(Line line, Player player) {
    OptionalInt given = anyCount(line);
    Resource give = words.resources.read(line);
    line.expect("for");
    OptionalInt taken = anyCount(line);
    Action trade = BankTrade.of(player, give, words.resources.read(line));
    return new Move(
        trade,
        anyOutcome(line, trade),
        given.isEmpty() && taken.isEmpty()
            ? Optional.empty()
            : Optional.of(new Move.Counts(given, taken)));
  }

  private static OptionalInt anyCount(Line line) {
    return Line.isCount(line.peek()) ? OptionalInt.of(line.count("a count")) : OptionalInt.empty();
  }

  private Optional<Outcome> anyOutcome(Line line, Action action) {
    return line.skip(Line.ARROW) ? Optional.of(outcome(line, action)) : Optional.empty();
  }

  /** Takes an outcome of the shape that the verb has. Whether it can happen is for the rules. */
  private Outcome outcome(Line line, Action action) {
    Verb<?> verb = verbOf(action);
    checkArgument(
        verb.hasChance(), "'%s' leaves nothing to chance, so it takes no '->'", verb(action));
    if (verb.dice() > 0) {
      boolean sum = action instanceof Roll && Line.isCount(line.peek()) && line.peek(1).isEmpty();
      return dice(line, sum ? 1 : verb.dice());
    }
    Phrase rest = new LinePhrase(line, arguments);
    return new Authored<>(verb.variant(), verb.outcomeReader().orElseThrow())
        .parse(reader -> reader.apply(rest));
  }

  private static Outcome dice(Line line, int count) {
    int[] faces = new int[count];
    for (int i = 0; i < count; i++) {
      if (!Line.isCount(line.peek())) {
        throw line.expected(Words.count(count, "number") + ", one for each die,");
      }
      faces[i] = line.count("a die");
    }
    return Outcome.dice(faces);
  }

  String verb(Action action) {
    return verbOf(action).codec().name();
  }

  private Verb<?> verbOf(Action action) {
    Verb<?> verb = rules.catalogue.verb(action);
    checkArgument(verb != null, "this game has no such kind of action: %s", action);
    return verb;
  }

  String write(Move move) {
    if (move.counts().isPresent() && move.action() instanceof BankTrade trade) {
      Move.Counts counts = move.counts().get();
      return trade.player()
          + " bank "
          + counted(counts.given(), trade.gives())
          + " for "
          + counted(counts.taken(), trade.wants());
    }
    String action = write(move.action());
    return move.outcome().map(outcome -> action + " -> " + outcome).orElse(action);
  }

  private static String counted(OptionalInt count, Resource resource) {
    return count.isPresent() ? count.getAsInt() + " " + resource : resource.name();
  }

  String write(Action action) {
    return write(verbOf(action).codec(), action);
  }

  private <A> String write(Codec<A> codec, Action action) {
    StringJoiner line = new StringJoiner(" ").add(action.player().name()).add(codec.name());
    List<Field<A, ?>> fields = codec.fields();
    for (Field<A, ?> field : fields.subList(1, fields.size())) {
      Arguments.write(line, field, codec.type().cast(action), words::canonical);
    }
    return line.toString();
  }
}
