package io.github.catanengine.spi;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Turn;
import java.util.function.Predicate;

/**
 * What a variant tells its players, which an app reads from a {@link io.github.catanengine.Guide}.
 * None of it is needed to play. Only this library implements it.
 *
 * <p>A title is a few words for a prompt or a button, and a text is a sentence or two to the player
 * who acts. Both are plain text. Where several explain the same thing, the last one counts.
 */
public interface Help {
  /** Adds a text about the variant, to follow its {@link VariantFactory#description}. */
  void about(String text);

  /** Explains what a phase asks of the players that it awaits. */
  default void phase(Phase phase, String title, String text) {
    phase(phase, view -> true, title, text);
  }

  /** Explains a phase while a test holds for the player's view. */
  void phase(Phase phase, Predicate<PublicGame> when, String title, String text);

  /** Adds a text to whatever else explains a phase. */
  void hint(Phase phase, String text);

  /** Explains a kind of turn. That takes the place of its main phase's explanation. */
  void turn(Predicate<Turn> kind, String title, String text);

  /** Explains a type of action. */
  void action(Class<? extends Action> type, String title, String text);

  /**
   * Explains a type of action that plays a card.
   *
   * @param card its name among the player's development cards or holdings
   */
  void card(String card, Class<? extends Action> type, String text);

  /** Explains a word that is among the choices of an action's field, or among holdings. */
  void word(String word, String text);
}
