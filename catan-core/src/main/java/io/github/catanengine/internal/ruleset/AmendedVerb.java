package io.github.catanengine.internal.ruleset;

import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Requirement;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A verb whose legal forms in some phase are not simply those that the base game lists.
 *
 * @param gate the general term that it begins with, if the next verbs begin with the very same
 * @param behindGate how many verbs from this one on have that gate, so that one test passes over
 *     all
 */
public record AmendedVerb(
    Verb<?> verb, Amendments amendments, @Nullable Requirement<Player> gate, int behindGate) {

  /** Returns the verbs of a phase, given each one's first general term or null. */
  @SuppressWarnings("ReferenceEquality")
  public static AmendedVerb[] of(
      List<Verb<?>> verbs,
      Hooks hooks,
      Function<Verb<?>, @Nullable Requirement<Player>> firstTerm) {
    AmendedVerb[] all = new AmendedVerb[verbs.size()];
    for (int first = 0, end; first < all.length; first = end) {
      Requirement<Player> term = firstTerm.apply(verbs.get(first));
      end = first + 1;
      while (term != null && end < all.length && firstTerm.apply(verbs.get(end)) == term) {
        end++;
      }
      for (int i = first; i < end; i++) {
        Verb<?> verb = verbs.get(i);
        all[i] =
            new AmendedVerb(verb, hooks.amendments(verb), end - first > 1 ? term : null, end - i);
      }
    }
    return all;
  }
}
