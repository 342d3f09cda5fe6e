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
    FieldNumbering<A> fields = fields();
    PlaceSet<?> places = PlaceSet.cast(s.rules().places, last);
    if (!places.isEmpty()) {
      int offset = rule.first(s) + fields.offsetOf(before.length, places, before);
      long[] words = places.words();
      for (int word = 0; word < words.length; word++) {
        if (words[word] != 0) {
          out.addAll(offset + word * Long.SIZE, words[word]);
        }
      }
    }
  }

  @Override
  public void addEachFirst(Places<?> first, Object... after) {
    FieldNumbering<A> fields = fields();
    PlaceSet<?> places = PlaceSet.cast(s.rules().places, first);
    if (!places.isEmpty()) {
      int offset = rule.first(s) + fields.offsetOf(0, places, after);
      int stride = fields.firstStride();
      for (int place = places.next(0); place >= 0; place = places.next(place + 1)) {
        out.add(offset + place * stride);
      }
    }
  }

  private FieldNumbering<A> fields() {
    if (numbering() instanceof FieldNumbering<A> fields) {
      return fields;
    }
    throw new IllegalArgumentException(rule.codec().name() + " is not listed by its fields");
  }

  private Numbering<A> numbering() {
    return s.rules().catalogue.numbering(rule);
  }
}
