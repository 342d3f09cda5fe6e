package io.github.catanengine.internal.rules;

import io.github.catanengine.model.Wording;

/** The wordings of the base game's refusals. A key and its arguments never change. */
public final class Reasons {
  static final Wording GAME_OVER =
      Wording.of("refusal.game-over", "the game is over: {player} has won");
  static final Wording GAME_OVER_SHARED =
      Wording.of("refusal.game-over.shared", "the game is over: {players} have won");
  static final Wording WAITING_OPENING_ROLL =
      Wording.of(
          "refusal.waiting.opening-roll",
          "the game is waiting for {players} to roll for who starts");
  static final Wording WAITING_SETTLEMENT =
      Wording.of(
          "refusal.waiting.settlement", "the game is waiting for {players} to place a settlement");
  static final Wording WAITING_ROAD =
      Wording.of("refusal.waiting.road", "the game is waiting for {players} to place a road");
  static final Wording WAITING_ROLL =
      Wording.of("refusal.waiting.roll", "the game is waiting for {players} to roll");
  static final Wording WAITING_DISCARD =
      Wording.of("refusal.waiting.discard", "the game is waiting for {players} to discard");
  static final Wording WAITING_ROBBER =
      Wording.of("refusal.waiting.robber", "the game is waiting for {players} to move the robber");
  static final Wording WAITING_MAIN =
      Wording.of(
          "refusal.waiting.main",
          "the game is waiting for {players} to trade, build or end the turn");
  static final Wording WAITING_PHASE =
      Wording.of(
          "refusal.waiting.phase",
          "the game is waiting for {players} in the phase {phase}, which allows {verbs:words}");
  static final Wording TRADING_OVER =
      Wording.of(
          "refusal.trading-over",
          "with separate phases, the first purchase ends the turn's trading");
  static final Wording TURN_WITHHOLDS_BUILD =
      Wording.of("refusal.turn-withholds.build", "this turn does not allow building or buying");
  static final Wording TURN_WITHHOLDS_BANK_TRADE =
      Wording.of(
          "refusal.turn-withholds.bank-trade", "this turn does not allow trading with the bank");
  static final Wording TURN_WITHHOLDS_PLAYER_TRADE =
      Wording.of(
          "refusal.turn-withholds.player-trade",
          "this turn does not allow trading between players");
  static final Wording TURN_WITHHOLDS_PLAY_CARD =
      Wording.of(
          "refusal.turn-withholds.play-card",
          "this turn does not allow playing a development card");
  static final Wording TURN_WITHHOLDS_WIN =
      Wording.of("refusal.turn-withholds.win", "this turn does not allow winning");
  public static final Wording WRONG_VIEW =
      Wording.of("refusal.wrong-view", "this is not the view of {player}");
  static final Wording UNKNOWN_ACTION =
      Wording.of("refusal.unknown-action", "no rule of this game knows that action");
  static final Wording UNKNOWN_PLAYER =
      Wording.of(
          "refusal.unknown-player",
          "this game has no such player: {name:text}; it has {known:players}");
  static final Wording UNKNOWN_RESOURCE =
      Wording.of(
          "refusal.unknown-resource",
          "this game has no such resource: {name:text}; it has {known:resources}");
  static final Wording UNKNOWN_DEVELOPMENT_CARD =
      Wording.of(
          "refusal.unknown-development-card",
          "this game has no such development card: {name:text}; it has "
              + "{known:development-cards}");
  static final Wording UNKNOWN_TERRAIN =
      Wording.of(
          "refusal.unknown-terrain",
          "this game has no such terrain: {name:text}; it has {known:terrains}");
  static final Wording UNKNOWN_PIECE =
      Wording.of(
          "refusal.unknown-piece",
          "this game has no such piece: {name:text}; it has {known:pieces}");
  static final Wording OFF_BOARD = Wording.of("refusal.off-board", "{place} is not on the board");
  static final Wording LACKS_CARDS_DISCARD =
      Wording.of(
          "refusal.lacks-cards.discard",
          "{player} does not hold the cards for that discard: {cards}");
  static final Wording LACKS_CARDS_TRADE =
      Wording.of(
          "refusal.lacks-cards.trade", "{player} does not hold the cards for that trade: {cards}");
  static final Wording LACKS_CARDS_OFFER =
      Wording.of(
          "refusal.lacks-cards.offer", "{player} does not hold the cards for that offer: {cards}");
  static final Wording LACKS_CARDS_DEVELOPMENT_CARD =
      Wording.of(
          "refusal.lacks-cards.development-card",
          "{player} does not hold the cards for a development card: {cards}");
  static final Wording LACKS_CARDS_PIECE =
      Wording.of(
          "refusal.lacks-cards.piece", "{player} does not hold the cards for a {piece}: {cards}");
  static final Wording LACKS_CARDS_ACTION =
      Wording.of(
          "refusal.lacks-cards.action",
          "{player} does not hold the cards for {verb:word}: {cards}");
  static final Wording LACKS_COUNTER =
      Wording.of("refusal.lacks-counter", "{player} needs {count} {counter}");
  static final Wording LACKS_DECK_CARD =
      Wording.of("refusal.lacks-deck-card", "{player} holds no {card:word}");
  static final Wording NOTHING_TO_DRAW =
      Wording.of("refusal.nothing-to-draw", "there is nothing to draw");
  static final Wording NO_PIECE_LEFT =
      Wording.of("refusal.no-piece-left", "{player} has no {piece} left");
  static final Wording OCCUPIED =
      Wording.of("refusal.occupied", "there is already {piece:sentence}");
  static final Wording NOT_ON_LAND = Wording.of("refusal.not-on-land", "{place} is not on land");
  static final Wording DISTANCE_RULE =
      Wording.of("refusal.distance-rule", "{place} is next to {piece:sentence}");
  static final Wording NO_SETTLEMENT =
      Wording.of("refusal.no-settlement", "{player} has no settlement on {corner}");
  static final Wording NOT_CONNECTED_CORNER =
      Wording.of("refusal.not-connected.corner", "{corner} is not on a road of {player}'s");
  static final Wording NOT_CONNECTED_SETUP =
      Wording.of(
          "refusal.not-connected.setup", "{side} does not touch the new settlement on {corner}");
  static final Wording NOT_CONNECTED_SIDE =
      Wording.of(
          "refusal.not-connected.side", "{side} continues no road or building of {player}'s");
  static final Wording WRONG_DISCARD =
      Wording.of(
          "refusal.wrong-discard",
          "{player} has {count, plural, one {# card} other {# cards}} to discard, not "
              + "{given:number}");
  static final Wording BANK_SAME_KIND =
      Wording.of("refusal.bank-same-kind", "the bank trades only for another kind of card");
  static final Wording NOT_A_RESOURCE =
      Wording.of("refusal.not-a-resource", "{resource} is a commodity, not a resource");
  static final Wording BANK_SHORT_RESOURCE =
      Wording.of("refusal.bank-short.resource", "the bank has no {resource}");
  static final Wording BANK_SHORT_CARDS =
      Wording.of("refusal.bank-short.cards", "the bank does not hold {cards}");
  public static final Wording WRONG_RATE =
      Wording.of(
          "refusal.wrong-rate",
          "{player}'s rate for {gives:resource} is {rate:number}:1, so a trade is {rate} "
              + "{gives} for 1 {wants:resource}");
  static final Wording DECK_EMPTY =
      Wording.of("refusal.deck-empty", "the development deck is empty");
  static final Wording NO_ROAD_POSSIBLE =
      Wording.of("refusal.no-road-possible", "{player} cannot place a road anywhere");
  static final Wording PLENTY_TAKES_TWO =
      Wording.of(
          "refusal.plenty-takes-two", "Year of Plenty takes two resources, or the bank's last one");
  static final Wording MONOPOLY_OF_COMMODITY =
      Wording.of("refusal.monopoly-of-commodity", "Monopoly names a resource, not a commodity");
  static final Wording CARD_ALREADY_PLAYED =
      Wording.of(
          "refusal.card-already-played", "only one development card may be played in a turn");
  static final Wording NO_SUCH_CARD =
      Wording.of("refusal.no-such-card", "{player} has no {card:development-card} card");
  static final Wording CARD_TOO_NEW =
      Wording.of(
          "refusal.card-too-new", "{player}'s {card:development-card} card was bought this turn");
  static final Wording WRONG_PARTNER =
      Wording.of(
          "refusal.wrong-partner", "a trade is between {player}, who is on turn, and one opponent");
  static final Wording TRADES_OFF =
      Wording.of("refusal.trades-off", "trading between players is off in this game");
  static final Wording ONE_SIDED_TRADE =
      Wording.of("refusal.one-sided-trade", "both sides of a trade must give something");
  static final Wording TRADE_SAME_KIND =
      Wording.of("refusal.trade-same-kind", "no resource may be on both sides of a trade");
  static final Wording NO_OFFER_TO_WITHDRAW =
      Wording.of("refusal.no-offer.to-withdraw", "{player} has no open offer");
  static final Wording NO_OFFER_TO_ANSWER =
      Wording.of(
          "refusal.no-offer.to-answer",
          "{offerer:player} has no offer that awaits an answer from {player}");
  static final Wording ROBBER_MUST_LEAVE =
      Wording.of("refusal.robber-must-leave", "the robber must leave {hex}");
  static final Wording ROBBER_NOT_LAND = Wording.of("refusal.robber-not-land", "{hex} is not land");
  static final Wording ROBBER_KEPT_OFF =
      Wording.of("refusal.robber-kept-off", "{variant:word} keeps the robber off {hex}");
  static final Wording VICTIM_NEEDED =
      Wording.of("refusal.victim.needed", "the robber must rob somebody on {hex}: {players}");
  static final Wording VICTIM_NOT_THERE =
      Wording.of(
          "refusal.victim.not-there", "{victim:player} is no opponent who can be robbed on {hex}");
  static final Wording VICTIM_NO_OPPONENT =
      Wording.of("refusal.victim.no-opponent", "{victim:player} is no opponent");
  static final Wording VICTIM_NO_CARD_FOR_ROBBER =
      Wording.of(
          "refusal.victim.no-card-for-robber",
          "{victim:player} has no card to steal: move the robber without a victim");
  static final Wording VICTIM_NO_CARD =
      Wording.of("refusal.victim.no-card", "{victim:player} has no card to steal");
  static final Wording IMPOSSIBLE_DRAW =
      Wording.of("refusal.impossible.draw", "the deck holds no {outcome}");
  static final Wording IMPOSSIBLE_THEFT =
      Wording.of("refusal.impossible.theft", "{victim:player} holds no {outcome}");
  static final Wording IMPOSSIBLE_ROLL =
      Wording.of("refusal.impossible.roll", "{variant:word} does not let {outcome} come up now");
  static final Wording IMPOSSIBLE_NO_CHANCE =
      Wording.of("refusal.impossible.no-chance", "that action leaves nothing to chance");
  static final Wording IMPOSSIBLE_OUTCOME =
      Wording.of("refusal.impossible.outcome", "{outcome} cannot come up here");
  static final Wording RESIGNED = Wording.of("refusal.resigned", "{player} has resigned");
  public static final Wording STALE = Wording.of("refusal.stale", "the game has moved on");

  private Reasons() {}
}
