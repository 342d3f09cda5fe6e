package io.github.catanengine.variants.seafarers;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.board.Corner;
import io.github.catanengine.variants.internal.ValueStyle;
import java.util.List;
import org.immutables.value.Value;

/** A village of Cloth for Catan. */
@Value.Immutable
@ValueStyle
public abstract class Village {
  static final String SYNTAX = "CORNER:NUMBER[:BOLTS]";
  static final int MOST_BOLTS = 99;
  private static final int USUAL_BOLTS = 5;

  Village() {}

  /** Returns the village. */
  public static Village of(Corner corner, int number, int bolts) {
    return ImmutableVillage.of(corner, number, bolts);
  }

  /** Returns where it lies. */
  public abstract Corner corner();

  /** Returns the roll on which it pays. */
  public abstract int number();

  /** Returns how many bolts of cloth it has, up to 99. */
  public abstract int bolts();

  /** Returns this village with another number of bolts. */
  abstract Village withBolts(int bolts);

  static Village parse(String item) {
    List<String> parts = Items.parts(item, 2, 3, SYNTAX);
    return of(
        Corner.parse(parts.get(0)),
        Items.token(parts.get(1)),
        parts.size() == 2 ? USUAL_BOLTS : Items.count(parts.get(2), MOST_BOLTS));
  }

  @Value.Check
  void check() {
    checkArgument(
        Items.isToken(number()) && bolts() >= 0 && bolts() <= MOST_BOLTS,
        "no village is like %s",
        this);
  }

  @Override
  public final String toString() {
    return corner() + ":" + number() + (bolts() == USUAL_BOLTS ? "" : ":" + bolts());
  }
}
