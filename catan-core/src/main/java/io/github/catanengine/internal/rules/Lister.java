package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.actions.Action;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.FieldNumbering;
import io.github.catanengine.internal.ruleset.Numbering;
import io.github.catanengine.internal.ruleset.PlaceSet;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Listing;
import io.github.catanengine.spi.Places;

/** Turns what a variant's generator gives into moves. */
record Lister<A extends Action>(State s, Rule<A> rule, Player player, Moves out)
    implements Listing<A> {

  @Override
  public void add(A form) {
    int index = form.player().equals(player) ? numbering().indexOf(form) : Catalogue.NONE;
    checkArgument(index != Catalogue.NONE, "'%s' is not among %s's listed forms", form, player);
    out.add(rule.first(s) + index);
  }

  @Override
  public void addEach(Places<?> last, Object... before) {
    if (!(numbering() instanceof FieldNumbering<A> fields)) {
      throw new IllegalArgumentException(rule.codec().name() + " is not listed by its fields");
    }
    PlaceSet<?> places = PlaceSet.cast(s.rules().places, last);
    if (!places.isEmpty()) {
      int offset = rule.first(s) + fields.offsetOf(places, before);
      long[] words = places.words();
      for (int word = 0; word < words.length; word++) {
        if (words[word] != 0) {
          out.addAll(offset + word * Long.SIZE, words[word]);
        }
      }
    }
  }

  private Numbering<A> numbering() {
    return s.rules().catalogue.numbering(rule);
  }
}
