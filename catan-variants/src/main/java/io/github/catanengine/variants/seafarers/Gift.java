package io.github.catanengine.variants.seafarers;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Side;
import io.github.catanengine.variants.internal.ValueStyle;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** What the forgotten tribe has left on a lane. */
@Value.Immutable
@ValueStyle
public abstract class Gift {
  static final String SYNTAX = "SIDE:chit|card|any|RESOURCE";

  /** The kinds of gift. Later releases may add constants. */
  public enum Kind {
    /** A chit. */
    CHIT,
    /** A development card. */
    CARD,
    /** A harbor. */
    HARBOR
  }

  Gift() {}

  /**
   * Returns a gift.
   *
   * @throws IllegalArgumentException unless there is a harbor exactly for that kind
   */
  public static Gift of(Side side, Kind kind, Optional<? extends Harbor> harbor) {
    return ImmutableGift.of(side, kind, harbor);
  }

  static Gift ofChit(Side side) {
    return of(side, Kind.CHIT, Optional.empty());
  }

  static Gift ofCard(Side side) {
    return of(side, Kind.CARD, Optional.empty());
  }

  static Gift ofHarbor(Side side, Harbor harbor) {
    return of(side, Kind.HARBOR, Optional.of(harbor));
  }

  /** Returns where it lies. */
  public abstract Side side();

  /** Returns what it is. */
  public abstract Kind kind();

  /** Returns the kind of harbor, if the gift is one. */
  public abstract Optional<Harbor> harbor();

  @Value.Check
  void check() {
    checkArgument(
        harbor().isPresent() == (kind() == Kind.HARBOR), "exactly a gift of a harbor has one");
  }

  static Gift parse(String item) {
    List<String> parts = Items.parts(item, 2, 2, SYNTAX);
    Side side = Side.parse(parts.get(0));
    return switch (Ascii.toLowerCase(parts.get(1))) {
      case "chit" -> ofChit(side);
      case "card" -> ofCard(side);
      default -> ofHarbor(side, Harbor.parse(parts.get(1)));
    };
  }

  String word() {
    return harbor().map(Harbor::toString).orElse(Ascii.toLowerCase(kind().name()));
  }

  @Override
  public final String toString() {
    return side() + ":" + word();
  }
}
