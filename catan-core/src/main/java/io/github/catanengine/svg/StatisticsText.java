package io.github.catanengine.svg;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import io.github.catanengine.board.Hex;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import io.github.catanengine.statistics.DiceTotal;
import io.github.catanengine.statistics.Ledger;
import io.github.catanengine.statistics.Statistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Writes statistics as tables of plain text. It is for people: later releases may differ. */
public final class StatisticsText {
  private static final int MOST_TURNS = 12;
  private static final int LONGEST_BAR = 40;

  private final Statistics statistics;
  private final List<String> lines = new ArrayList<>();

  private StatisticsText(Statistics statistics) {
    this.statistics = statistics;
    lines.add(Labels.status(statistics.view()));
    points();
    dice();
    income();
    cards();
  }

  /** Returns the tables. Every line ends with {@code \n}. */
  public static String of(Statistics statistics) {
    return new StatisticsText(statistics).printed();
  }

  /**
   * Returns the tables, and then the kinds of card that a player's hexes produced and whom they
   * robbed.
   *
   * @throws IllegalArgumentException if the player is not in the game
   */
  public static String of(Statistics statistics, Player player) {
    StatisticsText text = new StatisticsText(statistics);
    Ledger ledger = statistics.ledger(player);
    List<String> victims = new ArrayList<>();
    ledger
        .stolenFrom()
        .forEach((victim, cards) -> victims.add(cards + " from " + text.name(victim)));
    text.lines.add("");
    text.lines.add("Produced for " + text.name(player) + ": " + ledger.totalIncome());
    text.lines.add("Stolen by " + text.name(player) + ": " + Words.list(victims));
    return text.printed();
  }

  private String name(Player player) {
    return Labels.name(statistics.view(), player);
  }

  private String printed() {
    return lines.stream().map(Labels.printer(statistics.view())).collect(joining("\n", "", "\n"));
  }

  private void points() {
    int span = Tables.turns(statistics);
    int step = Tables.step(span, MOST_TURNS);
    List<Integer> shown =
        IntStream.rangeClosed(0, span).filter(i -> i % step == 0 || i == span).boxed().toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("after turn", shown, i -> statistics.firstTurn() + i));
    for (Ledger ledger : statistics.ledgers()) {
      rows.add(row(name(ledger.player()), shown, ledger.points()::get));
    }
    section("Points", aligned(rows));
  }

  private void dice() {
    List<List<String>> rows = new ArrayList<>();
    int columns = Tables.chosen(statistics) > 0 ? 4 : 3;
    rows.add(List.of("total", "rolled", "expected", "chosen").subList(0, columns));
    for (DiceTotal dice : statistics.dice()) {
      String expected = String.format(Locale.ROOT, "%.1f", dice.expected());
      rows.add(
          row(dice.total(), List.of(dice.rolled(), expected, dice.chosen()), cell -> cell)
              .subList(0, columns));
    }
    List<String> table = aligned(rows);
    int most =
        statistics.dice().stream().mapToInt(DiceTotal::rolled).reduce(LONGEST_BAR, Math::max);
    for (int i = 1; i < table.size(); i++) {
      String bar = "#".repeat(statistics.dice().get(i - 1).rolled() * LONGEST_BAR / most);
      table.set(i, (table.get(i) + "  " + bar).stripTrailing());
    }
    section(Tables.diceHeading(statistics), table);
  }

  private void income() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(incomeRow("hex", ledger -> name(ledger.player()), "all", "blocked"));
    for (Hex hex : Tables.hexes(statistics)) {
      rows.add(
          incomeRow(
              Tables.label(statistics.view().board(), hex),
              ledger -> Tables.income(ledger, hex),
              statistics.income(hex).size(),
              statistics.blocked(hex)));
    }
    int other = statistics.ledgers().stream().mapToInt(it -> it.otherIncome().size()).sum();
    if (other > 0) {
      rows.add(incomeRow("no hex", ledger -> ledger.otherIncome().size(), other, 0));
    }
    section("Income by hex", aligned(rows));
  }

  private List<String> incomeRow(
      String name, Function<Ledger, ?> cell, Object all, Object blocked) {
    List<String> row = row(name, statistics.ledgers(), cell);
    row.addAll(List.of(all.toString(), blocked.toString()));
    return row;
  }

  private void cards() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("player", Tables.CARDS.keySet(), heading -> heading));
    for (Ledger ledger : statistics.ledgers()) {
      rows.add(
          row(name(ledger.player()), Tables.CARDS.values(), column -> column.applyAsInt(ledger)));
    }
    section("Cards and the robber", aligned(rows));
  }

  private static <T> List<String> row(Object name, Iterable<T> items, Function<T, ?> cell) {
    List<String> row = Lists.newArrayList(Labels.printable(name.toString()));
    items.forEach(item -> row.add(Labels.printable(cell.apply(item).toString())));
    return row;
  }

  /** Sets the first column flush left, and the others flush right. */
  private static List<String> aligned(List<List<String>> rows) {
    List<String> table = new ArrayList<>(Lists.transform(rows, row -> ""));
    for (int column = 0; column < rows.get(0).size(); column++) {
      int width = 0;
      for (List<String> row : rows) {
        width = Math.max(width, Labels.columns(row.get(column)));
      }
      for (int i = 0; i < rows.size(); i++) {
        String cell = rows.get(i).get(column);
        String padding = Labels.padding(cell, width);
        table.set(i, table.get(i) + "  " + (column == 0 ? cell + padding : padding + cell));
      }
    }
    return table;
  }

  private void section(String heading, List<String> table) {
    lines.add("");
    lines.add(heading);
    lines.addAll(table);
  }
}
