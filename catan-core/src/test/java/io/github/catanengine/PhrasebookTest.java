package io.github.catanengine;

import static io.github.catanengine.actions.Refusal.Code.NOT_ALLOWED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.RobberRemoved;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.VariantRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class PhrasebookTest {
  record Chest(int size, Optional<Resource> card) {}

  record ChestsFound(boolean lucky, Player player, List<Chest> chests) implements Event {}

  record Dig(Player player, Resource card) implements Action {}

  private static HouseRule rule(Consumer<Rules> definition) {
    return new HouseRule("mine", "A test.") {
      @Override
      public void define(Rules rules) {
        definition.accept(rules);
      }
    };
  }

  private static Phrasebook phrasebook(Consumer<Rules> definition) {
    return Phrasebook.of(VariantRegistry.of(List.of(rule(definition))));
  }

  private static GameState game(Consumer<Rules> definition) {
    return GameState.start(
        GameConfig.builder()
            .players("red", "blue", "white")
            .seed(1)
            .addVariant(rule(definition).create())
            .build());
  }

  private static Requirement<Roll> never(String key, String text) {
    return Requirement.of(NOT_ALLOWED, (game, roll) -> false, Wording.of(key, text), Roll::player);
  }

  @Test
  void aPlainEventGetsItsKeyAndArgumentsFromItsFields() {
    Consumer<Rules> definition = rules -> rules.event(ChestsFound.class);
    GameState game = game(definition);
    Sentence sentence =
        game.sentence(
            new ChestsFound(
                true,
                game.player("red"),
                List.of(new Chest(2, Optional.of(Resource.ORE)), new Chest(0, Optional.empty()))));
    assertThat(sentence)
        .hasToString(
            "red chests found: lucky true, chests chest: size 2, card ore; chest: size 0, card none");
    assertThat(sentence.arguments())
        .containsEntry("player", game.player("red"))
        .containsEntry("lucky", true);
    assertThat(phrasebook(definition).wordings())
        .contains(sentence.wording())
        .filteredOn(wording -> wording.key().startsWith("mine/"))
        .map(wording -> wording.key() + " " + wording.parameters())
        .containsExactly(
            "mine/chests-found [player:player, lucky:flag, chests:sentences]",
            "mine/chests-found.chests [size:number, card:resources]");
  }

  @Test
  void aRefusalInProseIsFound() {
    Phrasebook phrasebook =
        phrasebook(
            rules ->
                rules.require(Roll.class, Requirement.of(NOT_ALLOWED, (game, roll) -> true, "no")));
    assertThat(phrasebook.inProse()).containsExactly("mine/not-allowed");
  }

  @Test
  void twoWordingsCannotShareAKey() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                phrasebook(
                    rules -> rules.require(Roll.class, never("road-built", "{player} may not"))))
        .withMessageStartingWith("two wordings share a key: 'road-built:");
  }

  @Test
  void aVariantThatCannotBePlayedIsNotPassedOver() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                phrasebook(
                    rules -> {
                      throw new IllegalArgumentException("never");
                    }))
        .withMessageStartingWith("no game of mine can be set up");
  }

  @Test
  void listingMakesNoSentence() {
    List<Dig> explained = new ArrayList<>();
    GameState game =
        game(
            rules ->
                rules
                    .action(Dig.class)
                    .during(Phase.OPENING_ROLL)
                    .require(
                        Requirement.explained(
                            NOT_ALLOWED,
                            (any, dig) -> dig.card().equals(Resource.ORE),
                            (any, dig) -> {
                              explained.add(dig);
                              return Sentence.prose("no");
                            }))
                    .takesFromBank(Dig::card));
    Player red = game.currentPlayer();
    assertThat(game.legalActions()).containsExactly(Roll.of(red), new Dig(red, Resource.ORE));
    assertThat(explained).isEmpty();
    assertThat(game.check(new Dig(red, Resource.WOOL))).isPresent();
    assertThat(explained).hasSize(1);
  }

  @Test
  void jsonGivesKeysAndTypedArgumentsOnRequest() {
    GameState game = game(rules -> {});
    Refusal refusal = game.check(Roll.of(game.player("blue"))).orElseThrow();
    String plain =
        "{\"format\":1,\"kind\":\"refusal\",\"code\":\"not-your-turn\",\"message\":\"the game is waiting for red to roll for who starts\"";
    GameJson json = GameJson.standard().withSentences();
    assertThat(GameJson.standard().write(refusal)).isEqualTo(plain + "}");
    assertThat(json.write(refusal))
        .isEqualTo(
            plain
                + ",\"key\":\"refusal.waiting.opening-roll\",\"arguments\":{\"players\":{\"type\":\"list\",\"value\":[{\"type\":\"player\",\"value\":\"red\"}]}}}");
    assertThat(json.readRefusal(json.write(refusal))).isEqualTo(refusal);

    List<Event> events = List.of(RobberRemoved.of(game.player("red")));
    assertThat(GameJson.standard().write(game.config(), events)).doesNotContain("sentences");
    assertThat(json.write(game.config(), events))
        .endsWith(
            ",\"sentences\":[{\"message\":\"the robber leaves the board\",\"key\":\"robber-removed\",\"arguments\":{}}]}");
    assertThat(json.readEvents(game.config(), json.write(game.config(), events))).isEqualTo(events);
  }

  @Test
  void itFindsTheFaultsInATranslatorsTextsBeforeAGameDoes() {
    Map<String, String> texts =
        Map.of(
            "card-stolen", "{thief} stiehlt {card}",
            "card-stolen.hidden", "{thief} stiehlt {card}",
            "discard-required", "{count,plural,one{eine Karte}other{# Karten von {playr}}}",
            "prose", "{text}!",
            "road-build", "{player} baut",
            "turn-ended", "{player ist fertig");
    assertThat(phrasebook(rules -> {}).faultsIn(texts))
        .containsExactly(
            "card-stolen.hidden: {card} is none of [thief, victim]",
            "discard-required: {playr} is none of [player, count]",
            "road-build: no such key",
            "turn-ended: a brace belongs to no gap in '{player ist fertig'");
  }
}
