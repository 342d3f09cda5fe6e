package io.github.catanengine.internal.position;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMultiset;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.internal.rules.Awards;
import io.github.catanengine.internal.rules.LongestRoad;
import io.github.catanengine.internal.rules.OpenTable;
import io.github.catanengine.internal.rules.Placement;
import io.github.catanengine.internal.rules.Turns;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Guards;
import io.github.catanengine.internal.state.PieceChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A position as it was described, and the state that it stands for if it breaks no rule. */
public final class Arrangement {
  public final List<PlacedPiece> pieces = new ArrayList<>();
  public final Map<Player, Cards> hands = new LinkedHashMap<>();
  public final Map<Player, List<DevelopmentCard>> development = new LinkedHashMap<>();
  public final Map<Player, List<DevelopmentCard>> bought = new LinkedHashMap<>();
  public final Map<Player, Map<DevelopmentCard, Long>> played = new LinkedHashMap<>();
  public final List<Consumer<Table>> changes = new ArrayList<>();
  public final Map<Award, Player> holders = new LinkedHashMap<>();

  /** Returns the state, which is of no use unless no violation was added. */
  public State build(
      Ruleset rules, OptionalLong seed, Player onTurn, boolean rolled, List<Violation> violations) {
    State s = new State(rules, seed);
    attempt(violations, onTurn, () -> TurnChanges.chooseStarter(s, rules.seatOf(onTurn)));
    TurnChanges.startRegularTurn(s, s.current());
    if (rolled) {
      Secrets.skipRoll(s);
    }
    Turns.announce(s);
    pieces.forEach(piece -> attempt(violations, piece, () -> place(s, piece)));
    int placed = violations.size();
    dealResources(s, violations);
    dealDevelopmentCards(s, violations);
    bought.forEach(
        (player, cards) ->
            attempt(
                violations, new Violation.NewCards(player), () -> noteBought(s, player, cards)));
    LongestRoad.recountAll(s);
    arrangeVariants(s, violations);
    violations.addAll(placed, misplaced(s.detachedCopy()));
    for (int award = 0; award < rules.hooks.awards.size(); award++) {
      PieceChanges.setHolder(s, award, Seats.NOBODY);
    }
    Awards.reviewAll(s);
    holders.forEach((award, holder) -> attempt(violations, award, () -> hand(s, award, holder)));
    if (violations.isEmpty()) {
      Soundness.brokenInvariant(s).ifPresent(fact -> violations.add(new Violation(onTurn, fact)));
    }
    if (violations.isEmpty()) {
      Turns.moveOn(s);
    }
    return s;
  }

  private void arrangeVariants(State s, List<Violation> violations) {
    try (OpenTable table = new OpenTable(s)) {
      changes.forEach(change -> attempt(violations, change, () -> change.accept(table)));
      for (Authored<Consumer<Table>> completion : s.rules().hooks.completions) {
        if (violations.isEmpty()) {
          attempt(violations, completion, () -> completion.read(code -> code.accept(table)));
        }
      }
    }
  }

  private static void attempt(List<Violation> violations, Object subject, Runnable step) {
    try {
      step.run();
    } catch (IllegalArgumentException e) {
      violations.add(new Violation(subject, String.valueOf(e.getMessage())));
    }
  }

  private static void place(State s, PlacedPiece placed) {
    int seat = s.rules().ownerOf(placed.owner());
    int piece = s.rules().box.pieces.indexOf(placed.piece());
    checkArgument(
        s.pieces().left(seat, piece) > 0,
        "%s is more than the supply of %s",
        placed,
        s.rules().box.supply(piece));
    PieceChanges.place(s, seat, piece, Guards.freePlace(s, piece, placed.place()));
  }

  /** Takes off any piece that could have been placed last, until none is left or none could. */
  private static Collection<Violation> misplaced(State s) {
    Map<Integer, Violation> stuck = new TreeMap<>();
    boolean progress = true;
    while (progress) {
      progress = false;
      stuck.clear();
      for (int place = s.rules().places.size() - 1; place >= 0; place--) {
        if (!s.pieces().isFree(place)) {
          Refusal refusal = takeOff(s, place);
          progress |= refusal == null;
          if (refusal != null) {
            PlacedPiece placed = s.pieces().describe(s.rules(), place);
            stuck.put(place, new Violation(placed, placed + " cannot stand: " + refusal.message()));
          }
        }
      }
    }
    return stuck.values();
  }

  private static @Nullable Refusal takeOff(State s, int place) {
    int seat = s.pieces().owner(place);
    int piece = s.pieces().kind(place);
    PieceChanges.remove(s, place);
    Refusal refusal = Placement.checkSite(s, seat, piece, place);
    if (refusal == null && piece == Box.CITY) {
      refusal = Placement.checkSite(s, seat, Box.SETTLEMENT, place);
    }
    if (refusal != null) {
      PieceChanges.place(s, seat, piece, place);
    }
    return refusal;
  }

  private void dealResources(State s, List<Violation> violations) {
    Box box = s.rules().box;
    hands.forEach(
        (player, cards) ->
            attempt(
                violations,
                player,
                () -> {
                  int seat = s.rules().seatOf(player);
                  long bundle = box.pack(cards);
                  checkArgument(
                      box.cardLanes.contains(s.bank(), bundle),
                      "%s cannot hold %s: the bank has only %s left",
                      player,
                      cards,
                      box.unpack(s.bank()));
                  CardChanges.produce(s, seat, bundle);
                }));
  }

  private void dealDevelopmentCards(State s, List<Violation> violations) {
    development.forEach(
        (player, cards) ->
            ImmutableMultiset.copyOf(cards)
                .entrySet()
                .forEach(
                    kind ->
                        attempt(
                            violations,
                            player,
                            () -> {
                              int seat = s.rules().seatOf(player);
                              Secrets.setDevelopment(
                                  s,
                                  seat,
                                  s.development(seat)
                                      + fromDeck(s, player, kind.getElement(), kind.getCount()));
                            })));
    played.forEach(
        (player, counts) ->
            counts.forEach(
                (card, count) ->
                    attempt(
                        violations,
                        player,
                        () -> {
                          checkArgument(
                              count == 0 || !card.equals(DevelopmentCard.VICTORY_POINT),
                              "victory point cards are never played");
                          Secrets.addPlayed(
                              s, s.rules().seatOf(player), fromDeck(s, player, card, count));
                        })));
  }

  private static void noteBought(State s, Player player, List<DevelopmentCard> cards) {
    checkArgument(
        cards.isEmpty() || (s.rules().seatOf(player) == s.current() && s.hasRolled()),
        "%s cannot have new development cards: only the player on turn has, after the roll",
        player);
    Box box = s.rules().box;
    for (DevelopmentCard card : cards) {
      Secrets.setBought(s, s.bought() + box.deckLanes.one(box.developmentCards.indexOf(card)));
    }
  }

  private static long fromDeck(State s, Player player, DevelopmentCard card, long count) {
    Box box = s.rules().box;
    int kind = box.developmentCards.indexOf(card);
    int left = box.deckLanes.count(s.deck(), kind);
    checkArgument(
        count <= left,
        "%s cannot have %s %s: the deck has only %s left",
        player,
        count,
        card,
        left);
    return box.deckLanes.of((int) count, kind);
  }

  private static void hand(State s, Award award, Player holder) {
    int number = s.rules().hooks.awards.indexOf(award);
    int seat = s.rules().ownerOf(holder);
    checkArgument(
        Seats.has(Awards.leaders(s, number), seat),
        "%s cannot hold %s without having at least %s and being unbeaten",
        holder,
        award,
        award.minimum());
    PieceChanges.setHolder(s, number, seat);
  }
}
