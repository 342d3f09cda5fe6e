package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Award;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Longest Road, Largest Army or another award changed hands. */
public final class AwardChanged implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("award-changed", "{holder:player} holds {award}");
  private static final Wording NOBODY = Wording.of("award-changed.nobody", "nobody holds {award}");

  private final Award award;
  private final Optional<Player> holder;

  private AwardChanged(Award award, Optional<Player> holder) {
    this.award = requireNonNull(award);
    this.holder = requireNonNull(holder);
  }

  /** Returns the event. */
  public static AwardChanged of(Award award, Player holder) {
    return new AwardChanged(award, Optional.of(holder));
  }

  /** Returns the event for an award that nobody holds now. */
  public static AwardChanged unheld(Award award) {
    return new AwardChanged(award, Optional.empty());
  }

  /** Returns the award. */
  public Award award() {
    return award;
  }

  /** Returns who holds it now, if anybody. */
  public Optional<Player> holder() {
    return holder;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AwardChanged that
        && award.equals(that.award)
        && holder.equals(that.holder);
  }

  @Override
  public int hashCode() {
    return Objects.hash("AwardChanged", award, holder);
  }

  @Override
  public Sentence sentence() {
    return holder.map(player -> WORDING.with(player, award)).orElseGet(() -> NOBODY.with(award));
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
