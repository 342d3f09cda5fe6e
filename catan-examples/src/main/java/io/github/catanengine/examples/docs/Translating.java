package io.github.catanengine.examples.docs;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Translation;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import java.util.List;
import java.util.Map;

/** Says events and refusals in German, and gives a house rule's own their keys. */
public final class Translating {
  private Translating() {}

  /** Prints an event and a refusal. */
  public static void main(String[] args) {
    lines().forEach(System.out::println);
  }

  static List<String> lines() {
    GameState game =
        GameState.start(GameConfig.builder().players("red", "blue", "white").seed(42).build());
    Player red = game.player("red");
    Player blue = game.player("blue");
    Event event = CardStolen.of(red, blue, Resource.ORE);
    Refusal refusal = game.check(Roll.of(blue)).orElseThrow();

    // snippet translation
    Map<String, String> texts =
        Map.of(
            "card-stolen", "{thief} stiehlt {victim} 1 {card}",
            "refusal.waiting.opening-roll", "Erst muss {players} um den Beginn würfeln");
    Map<Player, String> names = Map.of(red, "Mary Ann", blue, "Clay");
    Map<Resource, String> resources = Map.of(Resource.ORE, "Erz", Resource.WOOL, "Wolle");
    Translation german =
        Translation.english()
            .withTexts(texts)
            .with(Player.class, player -> names.getOrDefault(player, player.name()))
            .with(Resource.class, card -> resources.getOrDefault(card, card.name()));

    String news = german.say(game.sentence(event)); // Mary Ann stiehlt Clay 1 Erz
    String why = german.say(refusal); // Erst muss Mary Ann um den Beginn würfeln
    // end snippet
    return List.of(news, why);
  }

  /** A player may take a card of a kind that they lack. */
  public static final class Alms extends HouseRule {
    /** Asks for a card. */
    public record Beg(Player player, Resource card) implements Action {}

    @Override
    public void define(Rules rules) {
      // snippet wording
      rules
          .action(Beg.class)
          .during(Phase.MAIN)
          .require(
              Requirement.of(
                  Refusal.Code.WRONG_CARDS,
                  (game, beg) -> game.hand(beg.player()).count(beg.card()) == 0,
                  Wording.of("alms/not-needy", "{player} already has {card:resource}"),
                  Beg::player,
                  Beg::card))
          .takesFromBank(Beg::card);
      // end snippet
    }
  }
}
