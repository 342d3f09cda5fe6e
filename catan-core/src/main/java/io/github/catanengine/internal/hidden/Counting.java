package io.github.catanengine.internal.hidden;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.ActionApplied;
import io.github.catanengine.events.BankTraded;
import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.CardsDiscarded;
import io.github.catanengine.events.CardsMoved;
import io.github.catanengine.events.CardsPassed;
import io.github.catanengine.events.CostPaid;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.LackShown;
import io.github.catanengine.events.OfferMade;
import io.github.catanengine.events.PlayersTraded;
import io.github.catanengine.events.PlentyTaken;
import io.github.catanengine.events.ResourceMonopolized;
import io.github.catanengine.events.ResourcesProduced;
import io.github.catanengine.events.StartingCardsTaken;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Player;

/** What each event tells about the hands. */
public final class Counting {
  /** With so few loose cards, bounds can be spelled out as hypotheses again in little time. */
  private static final int FEW_CARDS = 6;

  private final Ruleset rules;
  private final int[] sizes;
  private long inHands;
  private int version;
  private Hands hands;

  private Counting(Knowledge known, Hands hands) {
    State s = known.standIn();
    this.rules = s.rules();
    this.hands = hands;
    version = s.version();
    sizes = new int[rules.seats];
    for (int seat = 0; seat < sizes.length; seat++) {
      sizes[seat] = s.handSize(seat);
      inHands += s.hand(seat);
    }
  }

  /** Returns the hands as a view alone tells them. */
  public static Hands start(Knowledge known) {
    Counting counting = new Counting(known, Bounds.of(known));
    known.standIn().offers().forEach(counting::hold);
    return Enumeration.of(counting.hands.bounds(), /* exact= */ true);
  }

  /**
   * Returns the hands after the events that lead from one view to the next.
   *
   * @throws IllegalArgumentException if they do not
   */
  @SuppressWarnings("ReferenceEquality") // Identity only spares work.
  public static Hands after(
      Hands hands, Knowledge before, Iterable<? extends Event> events, Knowledge after) {
    checkArgument(before.viewer() == after.viewer(), "the view is somebody else's");
    checkArgument(areOfOneGame(before.standIn(), after.standIn()), "the view is of another game");
    Counting counting = new Counting(before, hands);
    for (Event event : events) {
      try {
        counting.see(event);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException("cannot count '" + event + "': " + e.getMessage(), e);
      }
    }
    counting.checkArrival(after.standIn());
    // An offer that outlasts a variant's theft shows that its cards were not taken.
    after.standIn().offers().forEach(counting::hold);
    counting.look(after);
    return counting.hands instanceof Bounds bounds
            && bounds != hands
            && bounds.looseCards() <= FEW_CARDS
        ? Enumeration.of(bounds, /* exact= */ false)
        : counting.hands;
  }

  /** What lies face down is made up in a view's rules, so that part of them may change. */
  private static boolean areOfOneGame(State one, State other) {
    Ruleset rules = one.rules();
    return rules.equals(other.rules())
        || ((one.hasFaceDown() || other.hasFaceDown())
            && rules.players().equals(other.rules().players())
            && rules.options.equals(other.rules().options)
            && rules.variants.equals(other.rules().variants));
  }

  /** Learns the hands that a view shows, besides the viewer's own. */
  private void look(Knowledge known) {
    for (int seat = 0; seat < sizes.length; seat++) {
      if (known.sees(seat) && seat != known.viewer()) {
        hands = hands.exchange(seat, known.standIn().hand(seat), known.standIn().hand(seat));
      }
    }
  }

  private void checkArrival(State s) {
    checkArgument(
        version == s.version(),
        "the events lead to version %s, but the view is of version %s",
        version,
        s.version());
    long total = 0;
    boolean fits = true;
    for (int seat = 0; seat < sizes.length; seat++) {
      total += s.hand(seat);
      fits &= sizes[seat] == s.handSize(seat);
    }
    checkArgument(fits && total == inHands, "the events do not lead to the cards in the view");
  }

  private void see(Event event) {
    if (event instanceof ActionApplied e) {
      checkArgument(e.version() == version + 1, "the count is at version %s", version);
      version++;
    } else if (event instanceof ResourcesProduced e) {
      exchange(e.player(), Cards.none(), e.cards());
    } else if (event instanceof StartingCardsTaken e) {
      exchange(e.player(), Cards.none(), e.cards());
    } else if (event instanceof PlentyTaken e) {
      exchange(e.player(), Cards.none(), e.cards());
    } else if (event instanceof CostPaid e) {
      exchange(e.player(), e.cards(), Cards.none());
    } else if (event instanceof CardsDiscarded e) {
      exchange(e.player(), e.cards(), Cards.none());
    } else if (event instanceof BankTraded e) {
      exchange(e.player(), e.gave(), e.got());
    } else if (event instanceof PlayersTraded e) {
      exchange(e.player(), e.gave(), e.got());
      exchange(e.partner(), e.got(), e.gave());
    } else if (event instanceof CardsMoved e) {
      e.from().owner().ifPresent(owner -> exchange(owner, e.cards(), Cards.none()));
      e.to().owner().ifPresent(owner -> exchange(owner, Cards.none(), e.cards()));
    } else if (event instanceof OfferMade e) {
      // An acceptance needs no case: a trade or the mirrored offer follows it.
      hold(e.offer());
    } else if (event instanceof ResourceMonopolized e) {
      pass(e.victim(), e.player(), Cards.of(e.count(), e.resource()));
      lack(e.victim(), e.resource());
    } else if (event instanceof LackShown e) {
      e.kinds().forEach(kind -> lack(e.player(), kind));
    } else if (event instanceof CardStolen e) {
      see(e);
    } else if (event instanceof CardsPassed e) {
      see(e);
    }
  }

  private void see(CardsPassed passed) {
    int from = rules.seatOf(passed.from());
    int to = rules.seatOf(passed.to());
    int[] kinds =
        passed.among().stream().mapToInt(rules.box.resources::indexOf).distinct().toArray();
    if (passed.cards().isPresent()) {
      pass(passed.from(), passed.to(), passed.cards().get());
    } else if (kinds.length == 1) {
      pass(passed.from(), passed.to(), Cards.of(passed.count(), passed.among().get(0)));
    } else if (from != to) {
      checkArgument(passed.count() <= sizes[from], Bounds.IMPOSSIBLE);
      hands = hands.afterChoice(from, to, passed.count(), kinds);
      sizes[from] -= passed.count();
      sizes[to] += passed.count();
    }
  }

  private void lack(Player player, Resource kind) {
    hands = hands.lacking(rules.seatOf(player), rules.box.resources.indexOf(kind));
  }

  private void see(CardStolen theft) {
    int thief = rules.seatOf(theft.thief());
    int victim = rules.seatOf(theft.victim());
    if (theft.card().isPresent()) {
      Resource card = theft.card().get();
      hands = hands.yielding(victim, rules.box.resources.indexOf(card));
      pass(theft.victim(), theft.thief(), Cards.of(card));
    } else if (thief != victim) {
      hands = hands.afterTheft(thief, victim);
      sizes[victim]--;
      sizes[thief]++;
    }
  }

  private void hold(OpenOffer offer) {
    exchange(offer.player(), offer.gives(), offer.gives());
  }

  private void pass(Player from, Player to, Cards cards) {
    exchange(from, cards, Cards.none());
    exchange(to, Cards.none(), cards);
  }

  private void exchange(Player player, Cards gives, Cards gets) {
    Lanes lanes = rules.box.cardLanes;
    int seat = rules.seatOf(player);
    long given = rules.box.pack(gives);
    long got = rules.box.pack(gets);
    hands = hands.exchange(seat, given, got);
    sizes[seat] += lanes.size(got) - lanes.size(given);
    inHands += got - given;
  }
}
