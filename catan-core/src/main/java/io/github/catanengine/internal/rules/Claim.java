package io.github.catanengine.internal.rules;

import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.PlacedPiece;
import java.util.ArrayList;
import java.util.List;

/** What a player's building claims from a hex when its number is rolled, the robber aside. */
public record Claim(PlacedPiece building, Hex hex, Cards cards) {
  /** Returns the claims on a hex, by all variants' rules. */
  public static List<Claim> on(State s, Hex hex) {
    Ruleset rules = s.rules();
    int number = rules.places.hexNumber(hex);
    List<Claim> claims = new ArrayList<>();
    for (int corner : rules.places.cornersOf(number)) {
      if (s.pieces().hasBuilding(corner) && s.pieces().owner(corner) < rules.seats) {
        Cards cards = rules.box.unpack(Producing.claim(s, corner, number));
        claims.add(new Claim(s.pieces().describe(rules, corner), hex, cards));
      }
    }
    return claims;
  }
}
