package io.github.catanengine.internal.definition;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.HashMap;
import java.util.Map;

/** Which variant has taken which name, so that no two things in a game share one. */
final class Claims {
  private record Claim(String what, String within, String name) {}

  private final Map<Claim, String> owners = new HashMap<>(64);

  /** Takes a name that neither the base game nor any other variant may have. */
  void claim(String variant, String what, String name, boolean takenByBase) {
    take(variant, new Claim(what, "", name), takenByBase);
  }

  /** Takes a name that need only be unique within its variant. */
  void claimOwn(String variant, String what, String name) {
    take(variant, new Claim(what, variant, name), false);
  }

  /** Takes a class. Those in the package of the interface that it implements are the base's. */
  void claimClass(String variant, Class<?> type, Class<?> implemented) {
    boolean takenByBase = type.getPackageName().equals(implemented.getPackageName());
    claim(variant, "class", type.getName(), takenByBase);
  }

  boolean owns(String variant, String what, String name) {
    return variant.equals(owners.get(new Claim(what, "", name)));
  }

  /** Frees the memory, as hooks keep their definition alive. */
  void forget() {
    owners.clear();
  }

  private void take(String variant, Claim claim, boolean takenByBase) {
    String owner = takenByBase ? "the base game" : owners.putIfAbsent(claim, variant);
    checkArgument(
        owner == null,
        "%s adds the %s %s, which %s has too",
        variant,
        claim.what(),
        claim.name(),
        owner);
  }
}
