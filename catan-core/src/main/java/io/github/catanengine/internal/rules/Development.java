package io.github.catanengine.internal.rules;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.PlayKnight;
import io.github.catanengine.actions.PlayMonopoly;
import io.github.catanengine.actions.PlayRoadBuilding;
import io.github.catanengine.actions.PlayYearOfPlenty;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.ChoiceNumbering;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Numbering;
import io.github.catanengine.internal.ruleset.Parts;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Sequence;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.DevelopmentChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Scratch;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Buying development cards, and playing one a turn. */
final class Development {
  private static final int FREE_ROADS = 2;

  static final Rule<BuyCard> BUY =
      new Rule<>("buy", BuyCard.class) {
        @Override
        boolean check(Case c, BuyCard buy) {
          boolean free = c.isRun() ? c.price == 0 : answered(c.s, c.seat) != null;
          return (free || (Turns.requireMain(c) && Turns.require(c, Turn.Right.BUILD)))
              && c.demand(c.s.deck() != 0, Refusal.Code.DECK_EMPTY, () -> Reasons.DECK_EMPTY.with())
              && (free
                  || Costs.require(
                      c,
                      c.priceOr(Costs.ofDevelopmentCard(c.s, c.seat)),
                      Reasons.LACKS_CARDS_DEVELOPMENT_CARD::with));
        }

        @Override
        void list(State s, int seat, Moves out) {
          out.addIf(s.deck() != 0, first(s));
        }

        @Override
        void perform(State s, int seat, int form) {
          Lanes lanes = s.rules().box.deckLanes;
          Costs.pay(s, seat, Costs.ofDevelopmentCard(s, seat));
          int card = TurnChanges.draw(s, lanes.size(s.deck()));
          DevelopmentChanges.draw(s, seat, lanes.kindAt(s.deck(), card));
        }

        @Override
        Odds odds(State s, BuyCard buy) {
          Box box = s.rules().box;
          Odds.Builder odds = Odds.builder();
          for (int kind = 0; kind < box.deckLanes.kinds(); kind++) {
            odds.add(box.developmentCards.get(kind).outcome(), box.deckLanes.count(s.deck(), kind));
          }
          return odds.build();
        }

        @Override
        Sentence whyNot(State s, BuyCard buy, Outcome card) {
          return Reasons.IMPOSSIBLE_DRAW.with(card);
        }

        @Override
        public Optional<Function<Phrase, Outcome>> outcomeReader() {
          return Optional.of(line -> line.read(Form.DEVELOPMENT_CARD).outcome());
        }
      };

  static final Rule<PlayKnight> KNIGHT =
      new Rule<>("knight", PlayKnight.class) {
        @Override
        boolean check(Case c, PlayKnight knight) {
          return checkPlay(c, Box.KNIGHT);
        }

        @Override
        void perform(State s, int seat, int form) {
          play(s, Box.KNIGHT);
          BoardChanges.activateRobber(s);
        }
      };

  static final Rule<PlayRoadBuilding> ROAD_BUILDING =
      new Rule<>("road-building", PlayRoadBuilding.class) {
        @Override
        boolean check(Case c, PlayRoadBuilding play) {
          return checkPlay(c, Box.ROAD_BUILDING)
              && c.require(
                  canUseFreeRoad(c.s, c.seat),
                  Refusal.Code.NO_ROAD_POSSIBLE,
                  () -> Reasons.NO_ROAD_POSSIBLE.with(c.player()));
        }

        @Override
        void list(State s, int seat, Moves out) {
          out.addIf(canUseFreeRoad(s, seat), first(s));
        }

        @Override
        void perform(State s, int seat, int form) {
          play(s, Box.ROAD_BUILDING);
          BoardChanges.setFreeRoads(s, FREE_ROADS);
        }
      };

  /** Its forms are, for each resource, that one alone and then with itself and each later one. */
  static final Rule<PlayYearOfPlenty> YEAR_OF_PLENTY =
      new Rule<>("year-of-plenty", PlayYearOfPlenty.class) {
        @Override
        protected Numbering<PlayYearOfPlenty> numbering(Parts parts) {
          List<Resource> kinds = resources(parts);
          List<Cards> choices = new ArrayList<>();
          for (int first = 0; first < kinds.size(); first++) {
            choices.add(Cards.of(kinds.get(first)));
            for (int second = first; second < kinds.size(); second++) {
              choices.add(Cards.of(kinds.get(first), kinds.get(second)));
            }
          }
          return new ChoiceNumbering<>(choices, PlayYearOfPlenty::of, PlayYearOfPlenty::cards);
        }

        @Override
        boolean check(Case c, PlayYearOfPlenty play) {
          Cards cards = play.cards();
          boolean listed = c.s.rules().catalogue.formOf(this, play) != Catalogue.NONE;
          return c.demand(listed, Refusal.Code.WRONG_CARDS, () -> Reasons.PLENTY_TAKES_TWO.with())
              && checkPlay(c, Box.YEAR_OF_PLENTY)
              && c.demand(
                  isInBank(c.s, cards),
                  Refusal.Code.BANK_SHORT,
                  () -> Reasons.BANK_SHORT_CARDS.with(cards))
              && c.require(
                  cards.size() == 2 || isBankAtLastCard(c.s),
                  Refusal.Code.WRONG_CARDS,
                  () -> Reasons.PLENTY_TAKES_TWO.with());
        }

        @Override
        void list(State s, int seat, Moves out) {
          boolean lastCard = isBankAtLastCard(s);
          for (int move = first(s); move < s.rules().catalogue.end(this); move++) {
            Cards cards = form(s, seat, move - first(s)).cards();
            out.addIf((cards.size() == 2 || lastCard) && isInBank(s, cards), move);
          }
        }

        @Override
        void perform(State s, int seat, PlayYearOfPlenty play) {
          play(s, Box.YEAR_OF_PLENTY);
          CardChanges.takePlenty(s, seat, s.rules().box.pack(play.cards()));
        }
      };

  static final Rule<PlayMonopoly> MONOPOLY =
      new Rule<>("monopoly", PlayMonopoly.class) {
        @Override
        protected Numbering<PlayMonopoly> numbering(Parts parts) {
          return new ChoiceNumbering<>(resources(parts), PlayMonopoly::of, PlayMonopoly::resource);
        }

        @Override
        boolean check(Case c, PlayMonopoly play) {
          return c.demand(
                  !play.resource().isCommodity(),
                  Refusal.Code.WRONG_CARDS,
                  () -> Reasons.MONOPOLY_OF_COMMODITY.with())
              && checkPlay(c, Box.MONOPOLY);
        }

        @Override
        void perform(State s, int seat, PlayMonopoly play) {
          Ruleset rules = s.rules();
          play(s, Box.MONOPOLY);
          for (int victim = rules.after(seat); victim != seat; victim = rules.after(victim)) {
            CardChanges.monopolize(s, seat, victim, rules.box.resources.find(play.resource()));
          }
        }
      };

  /** The rule that plays each kind of the base game's cards, and a bit for each kind with one. */
  private static final @Nullable Rule<?>[] PLAYS = {
    KNIGHT, null, ROAD_BUILDING, YEAR_OF_PLENTY, MONOPOLY
  };

  private static final int PLAYABLE =
      1 << Box.KNIGHT | 1 << Box.ROAD_BUILDING | 1 << Box.YEAR_OF_PLENTY | 1 << Box.MONOPOLY;

  private Development() {}

  private static List<Resource> resources(Parts parts) {
    return parts.resources().stream().filter(kind -> !kind.isCommodity()).toList();
  }

  /** Returns 1 if the deck has a card and the player on turn can pay for it, and 0 if not. */
  static int affordable(State s) {
    return Costs.covered(s, s.current(), Costs.ofDevelopmentCard(s, s.current()))
        & Long.signum(s.deck());
  }

  /** Returns a bit for each kind of action card that the player on turn had before the turn. */
  static int playable(State s) {
    return s.rules().box.deckLanes.kindsIn(s.development(s.current()) - s.bought()) & PLAYABLE;
  }

  static void listPlays(State s, int playable, Moves out) {
    if (playable != 0 && !s.hasPlayedCard() && s.allows(Turn.Right.PLAY_CARD)) {
      for (int kinds = playable; kinds != 0; kinds &= kinds - 1) {
        Rule<?> rule = requireNonNull(PLAYS[Integer.numberOfTrailingZeros(kinds)]);
        LegalMoves.list(rule, s, s.current(), out);
      }
    }
  }

  /** Asks the rules that are common to all cards, with the waivers on the base game's. */
  static boolean canPlay(State s, int seat, int kind) {
    Rule<?> rule = kind < PLAYS.length ? PLAYS[kind] : null;
    return checkPlay(
        rule == null
            ? new Case(s, seat, false)
            : new Case(s, seat, rule, rule.form(s, seat, 0), Scratch.USUAL_PRICE, false),
        kind);
  }

  private static boolean checkPlay(Case c, int kind) {
    State s = c.s;
    Lanes lanes = s.rules().box.deckLanes;
    DevelopmentCard card = s.rules().box.developmentCards.get(kind);
    int held = kind == Box.VICTORY_POINT ? 0 : lanes.count(s.development(c.seat), kind);
    boolean timely = c.isRun() || s.phase() == Phases.ROLL || s.phase() == Phases.MAIN;
    return ((c.seat == s.current() && timely) || c.refuse(() -> Waiting.refusal(s, c.seat)))
        && Turns.require(c, Turn.Right.PLAY_CARD)
        && c.require(
            !s.hasPlayedCard() || isWaived(s, Refusal.Code.CARD_ALREADY_PLAYED, card),
            Refusal.Code.CARD_ALREADY_PLAYED,
            () -> Reasons.CARD_ALREADY_PLAYED.with())
        && c.demand(
            held > 0, Refusal.Code.NO_SUCH_CARD, () -> Reasons.NO_SUCH_CARD.with(c.player(), card))
        && c.require(
            held > lanes.count(s.bought(), kind) || isWaived(s, Refusal.Code.CARD_TOO_NEW, card),
            Refusal.Code.CARD_TOO_NEW,
            () -> Reasons.CARD_TOO_NEW.with(c.player(), card));
  }

  private static boolean isWaived(State s, Refusal.Code rule, DevelopmentCard card) {
    for (Hooks.CardWaiver waiver : s.rules().hooks.cardWaivers) {
      if (waiver.rule().equals(rule)
          && waiver.when().test(code -> code.test(GameReader.of(s), card))) {
        return true;
      }
    }
    return false;
  }

  /** Lists anew the plays of the cards that the player on turn holds, as waivers may allow more. */
  static void listWaivedPlays(State s, Moves out) {
    int held = s.rules().box.deckLanes.kindsIn(s.development(s.current())) & PLAYABLE;
    for (int kinds = held; kinds != 0; kinds &= kinds - 1) {
      Rule<?> rule = requireNonNull(PLAYS[Integer.numberOfTrailingZeros(kinds)]);
      LegalMoves.testEach(s, s.current(), rule, Scratch.USUAL_PRICE, out);
    }
  }

  static void play(State s, int kind) {
    DevelopmentChanges.play(s, kind);
    if (kind == Box.KNIGHT) {
      Awards.reviewFor(s, s.rules().largestArmy, s.current());
    }
  }

  static boolean canUseFreeRoad(State s, int seat) {
    return Placement.hasRoadSite(s, seat)
        || Tasks.hasAnswer(s, s.rules().hooks.sequence.plan(Sequence.FREE_ROAD), seat);
  }

  private static boolean isInBank(State s, Cards cards) {
    return s.rules().box.cardLanes.contains(s.bank(), s.rules().box.pack(cards));
  }

  private static boolean isBankAtLastCard(State s) {
    Box box = s.rules().box;
    int resources = 0;
    for (int kind = 0; kind < box.resources.size(); kind++) {
      resources += box.resources.get(kind).isCommodity() ? 0 : box.cardLanes.count(s.bank(), kind);
    }
    return resources == 1;
  }
}
