package io.github.catanengine.record;

import static io.github.catanengine.record.Workshop.part;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.Workshop.Mood;
import io.github.catanengine.record.Workshop.Say;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class VariantRecordsTest {
  private static final String HEADER = Samples.HEADER + "variant workshop\nturn red rolled\n";
  private static final Player RED = Player.of(0, "red");
  private static final Cards WOOL = Cards.of(2, Resource.WOOL);

  private static Arguments one(Field<Say, ?> field, String words, Object value) {
    return arguments(List.of(field), words, List.of(value));
  }

  private static Arguments afterCards(Field<Say, ?> field, String words, Object value) {
    return arguments(List.of(part(0, Form.CARDS), field), " 2 wool" + words, List.of(WOOL, value));
  }

  static List<Arguments> fields() {
    return List.of(
        one(part(0, Form.NUMBER), " -3", -3),
        one(part(0, Form.FLAG), " false", false),
        one(part(0, Form.WORD), " well-met", "well-met"),
        one(part(0, Form.choice(Mood.class)), " very-cross", Mood.VERY_CROSS),
        one(part(0, Form.PLAYER), " red", RED),
        one(part(0, Form.HEX), " c3", Hex.parse("c3")),
        one(part(0, Form.CORNER), " a1.N", Corner.parse("a1.N")),
        one(part(0, Form.SIDE), " a1.W", Side.parse("a1.W")),
        one(part(0, Form.RESOURCE), " cloth", Workshop.CLOTH),
        one(part(0, Form.CARDS), " 2 wool 1 cloth", WOOL.plus(1, Workshop.CLOTH)),
        one(part(0, Form.CARDS), " none", Cards.none()),
        one(part(0, Form.DEVELOPMENT_CARD), " spy", DevelopmentCard.named("spy")),
        one(part(0, Form.PIECE), " ship", Workshop.SHIP),
        one(part(0, Form.NUMBER.optional()).after("at"), " at 1", Optional.of(1)),
        one(part(0, Form.NUMBER.optional()).after("at"), "", Optional.empty()),
        one(part(0, Form.PLAYER.or("nobody")).after("on"), " on red", Optional.of(RED)),
        one(part(0, Form.PLAYER.or("nobody")).after("on"), " on nobody", Optional.empty()),
        one(part(0, Form.choice(Mood.class).optional()), " calm", Optional.of(Mood.CALM)),
        one(part(0, Form.NUMBER.list()).after("at"), " at 1 2", List.of(1, 2)),
        one(part(0, Form.NUMBER.list()).after("at"), "", List.of()),
        one(part(0, Form.NUMBER.list()).after("at").orElse(List.of(1)), " at", List.of()),
        one(part(0, Form.NUMBER.or("x").list()), " x 1", List.of(Optional.empty(), Optional.of(1))),
        afterCards(part(1, Form.NUMBER), " 3", 3),
        afterCards(part(1, Form.RESOURCE), " ore", Resource.ORE),
        afterCards(part(1, Form.WORD), " ore", "ore"),
        afterCards(part(1, Form.PLAYER), " red", RED),
        afterCards(part(1, Form.CARDS).after("for"), " for 2 wool", WOOL));
  }

  @ParameterizedTest(name = "say{1}")
  @MethodSource("fields")
  void readsAndWritesEveryForm(List<Field<Say, ?>> fields, String words, List<Object> parts) {
    History game = Workshop.reader(fields).parse(HEADER + "red say" + words);

    assertThat(game.actions()).containsExactly(new Say(RED, parts));
    assertThat(GameRecord.write(game)).endsWith("\nred say" + words + "\n");
  }

  @Test
  void aFieldThatIsMissingHasItsFallbackAndIsThenWritten() {
    List<Field<Say, ?>> fields = List.of(part(0, Form.NUMBER).after("times").orElse(1));

    assertThat(GameRecord.write(Workshop.reader(fields).parse(HEADER + "red say")))
        .endsWith("red say times 1\n");
  }

  @Test
  void theWriterRefusesALineThatWouldNotReadBack() {
    assertUnwritable(
        List.of(part(0, Form.WORD)), List.of("Two # words"), "would read back as another");

    assertUnwritable(
        List.of(part(0, Form.NUMBER.list())),
        List.of(Collections.nCopies(5000, 1)),
        "10,000 characters");
  }

  @Test
  void cardsThatWouldRunOnIntoTheNextFieldAreAnErrorAtTheStart() {
    RecordReader reader = Workshop.reader(List.of(part(0, Form.CARDS), part(1, Form.CARDS)));

    assertThatExceptionOfType(RecordException.class)
        .isThrownBy(() -> reader.parse(HEADER))
        .withMessageContaining("a record cannot spell the field part1 of say");
  }

  private static void assertUnwritable(List<Field<Say, ?>> fields, List<Object> parts, String why) {
    History game = Workshop.reader(fields).parse(HEADER).apply(new Say(RED, parts));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameRecord.write(game))
        .withMessageContaining(why);
  }

  @Test
  void anOutcomeHasTheShapeThatItsVerbDeclares() {
    History game = Workshop.reader().parse(HEADER + "red toss -> 4 5 6\nred pick -> WOOL");

    assertThat(GameRecord.write(game)).endsWith("red toss -> 4 5 6\nred pick -> wool\n");
    assertThat(Samples.fault(HEADER + "red toss -> 4 5").reason()).contains("3 numbers");
    assertThat(Samples.fault(HEADER + "red toss -> 4 5 5").refusal()).isPresent();
    assertThat(Samples.fault(HEADER + "red pick -> gold").refusal()).isPresent();
  }

  @Test
  void anotherNameForAResourceYieldsToAnOutcomeOfThatName() {
    assertThat(Workshop.reader().parse(HEADER + "red pick -> rock\nred pick -> sheep").outcomes())
        .containsExactly(Optional.of(Outcome.named("rock")), Optional.of(Outcome.named("wool")));
  }

  @Test
  void addedComponentsWorkInHeadersAndChecks() {
    String header =
        """
        catan 1
        players red blue
        variant workshop level=1
        row a1 cotton 5, desert, sea
        harbor a2.E cloth
        has red ships a1.W
        has red knights a1.N
        has red cards 2 cloth
        has red development spy
        has red knights 1
        has blue ships a2.NE
        has blue played spy
        holder fleet blue
        turn red rolled
        """;
    String checks =
        """
        check hand red cloth cloth
        check holder fleet blue
        check road red 1
        check moves red end=1 toss=1
        """;

    History game = Workshop.reader().parse(header.replace("cotton", "cloth") + checks);

    GameState state = game.state();
    assertThat(state.piecesLeft(RED, Workshop.KNIGHT)).isEqualTo(1);
    assertThat(state.played(RED, DevelopmentCard.KNIGHT)).isEqualTo(1);
    assertThat(Samples.statements(game)).isEqualTo(header);
  }
}
