package io.github.catanengine.internal.ruleset;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import io.github.catanengine.model.Options;
import io.github.catanengine.spi.Variant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a configuration that neither a seed nor a name changes. If all its variants are
 * {@linkplain Variant#isShareable shareable}, equal configurations have one edition for as long as
 * any of them is in use.
 */
public final class Edition {
  private static final Interner<Edition> IN_USE = Interners.newWeakInterner();

  public final Options options;

  /** The variants in their order, unresolved. They may be another configuration's equal ones. */
  public final ImmutableList<Variant> variants;

  public final Box box;
  public final boolean isShared;

  /** What the variants defined without looking at the board or the players. */
  public final KnownHooks knownHooks = new KnownHooks();

  private final List<Object> key;

  private Edition(int seats, Options options, List<Variant> variants) {
    this.options = options;
    this.variants = Box.inOrder(variants);
    box = Box.of(this.variants, seats);
    isShared = this.variants.stream().allMatch(Variant::isShareable);
    key = new ArrayList<>(List.of(seats, options));
    for (Variant variant : this.variants) {
      // Variants are equal by name, which those of two libraries may have in common.
      key.addAll(List.of(variant, variant.getClass(), variant.settings().factory().getClass()));
    }
  }

  /** Returns the edition for so many players, with variants in any order. */
  public static Edition of(int seats, Options options, List<Variant> variants) {
    Edition edition = new Edition(seats, options, variants);
    return edition.isShared ? IN_USE.intern(edition) : edition;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Edition that && key.equals(that.key);
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }
}
