package io.github.catanengine.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.CardsMoved;
import io.github.catanengine.events.OpeningTied;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SentenceTest {
  private static final Player RED = Player.of(0, "red");
  private static final Player BLUE = Player.of(1, "blue");
  private static final Wording OWES =
      Wording.of(
          "test/owes",
          "{debtor:player} owes {players} {count, plural, one {# {resource}} other {# cards}}");

  @Test
  void theGapsDeclareTheParametersInOrder() {
    assertThat(OWES.parameters())
        .hasToString("[debtor:player, players:players, count:number, resource:resource]");
    assertThat(OWES.english())
        .isEqualTo("{debtor} owes {players} {count, plural, one {# {resource}} other {# cards}}");
  }

  @Test
  void aSentenceHasItsKeyItsArgumentsAndEnglish() {
    Sentence sentence = OWES.with(RED, List.of(BLUE), 1, Resource.ORE);
    assertThat(sentence.key()).isEqualTo("test/owes");
    assertThat(sentence.arguments())
        .containsExactly(
            entry("debtor", RED),
            entry("players", List.of(BLUE)),
            entry("count", 1),
            entry("resource", Resource.ORE));
    assertThat(sentence).hasToString("red owes blue 1 ore");
    assertThat(OWES.with(RED, List.of(), 0, Resource.ORE)).hasToString("red owes none 0 cards");
  }

  @Test
  void mistakesInAWordingOrItsArgumentsAreNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OWES.with(RED))
        .withMessageStartingWith("test/owes takes [debtor:player,");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OWES.with("red", List.of(), 1, Resource.ORE))
        .withMessage("test/owes takes debtor:player, not red");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OWES.with(RED, BLUE, 1, Resource.ORE))
        .withMessage("test/owes takes players:players, not blue");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Wording.of("test/who", "{victim} loses").with(RED))
        .withMessageContaining("{victim:player}");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Wording.of("test/open", "{player loses").with(RED))
        .withMessageContaining("a brace belongs to no gap");
    assertThatIllegalArgumentException().isThrownBy(() -> Wording.of("Too late", "too late"));
  }

  @Test
  void aTranslationReordersGapsAndLeavesOtherKeysInEnglish() {
    Translation german =
        Translation.english()
            .withTexts(Map.of("card-stolen", "{victim} verliert {card} an {thief}"));
    assertThat(german.say(CardStolen.of(RED, BLUE, Resource.ORE)))
        .isEqualTo("blue verliert ore an red");
    assertThat(german.say(CardStolen.hidden(RED, BLUE))).isEqualTo("red steals a card from blue");
  }

  @Test
  void renderingsReachIntoListsCardsAndParts() {
    Translation own =
        Translation.english()
            .with(Player.class, player -> "unused")
            .with(Player.class, player -> player.equals(RED) ? "Mary Ann" : "Clay")
            .with(Resource.class, resource -> "Erz")
            .withLists(items -> String.join(" & ", items))
            .withTexts(Map.of("pile.bank", "Bank"));
    assertThat(own.say(OpeningTied.of(List.of(RED, BLUE))))
        .isEqualTo("Mary Ann & Clay tie and roll again");
    assertThat(own.say(CardsMoved.of(Pile.hand(RED), Pile.BANK, Cards.of(2, Resource.ORE))))
        .isEqualTo("2 Erz from Mary Ann to Bank");
  }

  @Test
  void anArgumentIsNeverReadAsATemplate() {
    String name = "{victim} # $1 \\ '' }";
    assertThat(CardStolen.hidden(Player.of(0, name), BLUE))
        .hasToString(name + " steals a card from blue");
    assertThat(Sentence.prose(name)).hasToString(name);
  }

  @Test
  void aTextWithABadGapIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Translation.english().withTexts(Map.of("card-stolen", "{thief")));
    Translation wrong = Translation.english().withTexts(Map.of("card-stolen.hidden", "{card}"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> wrong.say(CardStolen.hidden(RED, BLUE)))
        .withMessage("{card} is none of [thief, victim]");
  }

  @Test
  void aRefusalKeepsItsSentenceAndEqualsItsProse() {
    Sentence sentence = OWES.with(RED, List.of(BLUE), 2, Resource.ORE);
    Refusal refusal = Refusal.of(Refusal.Code.NOT_ALLOWED, sentence);
    Refusal prose = Refusal.of(Refusal.Code.NOT_ALLOWED, "red owes blue 2 cards");
    assertThat(refusal).isEqualTo(prose).hasSameHashCodeAs(prose);
    assertThat(new RefusedException(refusal).refusal().sentence()).isEqualTo(sentence);
    assertThat(prose.sentence().key()).isEqualTo("prose");
  }
}
