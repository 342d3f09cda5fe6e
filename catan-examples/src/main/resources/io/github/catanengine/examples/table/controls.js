// Everything that the person clicks, other than the board.

import { ON_BOARD } from './board.js';
import { $, card, chip, chips, dice, fill, html, player, row, spaced, titled, told } from './parts.js';

const PROMPTS = {
  'opening-roll': 'Roll to see who starts',
  'setup-settlement': 'Place a settlement',
  'setup-road': 'Place a road beside it',
  roll: 'Your turn',
  discard: 'Discard cards',
  robber: 'Move the robber',
  'free-road': 'Place a free road',
  main: 'Build or trade',
  'match-bets': 'Will you bet a card?',
  'match-kicks': 'Your kick',
  'match-prizes': 'Choose your prize',
};
const LABELS = { roll: 'Roll the dice', end: 'End turn', 'no-bet': 'Do not bet', kick: 'Kick' };
const CARD_CHOICES = { monopoly: 'Take all of which resource?', 'year-of-plenty': 'Take which cards?' };

/** Any other type of legal action, as of a variant, gets a plain button. */
const WITH_OWN_CONTROL = [...Object.values(ON_BOARD).flat(), ...Object.keys(CARD_CHOICES),
  'knight', 'road-building', 'buy', 'bank', 'discard', 'accept', 'decline', 'withdraw'];

const size = (cards) => Object.values(cards).reduce((sum, number) => sum + number, 0);
const me = ({ view }) => view.players.find((seat) => seat.name === view.viewer);
const button = (label, onclick, attributes) =>
  html('button', { onclick, 'data-key': typeof label === 'string' && label, ...attributes }, label);
// The second half of a double click must not press whatever button has taken the first one's place.
const actionButton = (table, action, label, attributes) =>
  button(label, (event) => event.detail < 2 && table.act(action), { 'data-action': action.type, ...attributes });

export function drawControls(table) {
  const { view } = table.screen;
  fill($('prompt'), prompt(table));
  fill($('dice'), view.lastRoll && view.turn.rolled && dice(view.lastRoll));
  fill($('choices'), choices(table));
  fill($('offers'), view.offers.map((offer) => openOffer(table, offer)));
  fill($('trade'), trade(table));
  fill($('costs'), !view.winner && costs(table));
  fill($('hand'), hand(table));
}

function prompt(table) {
  const { view } = table.screen;
  const winners = view.winners ?? [view.winner];
  if (winners.includes(view.viewer)) return 'You win!';
  if (view.winner) return `${winners.join(' and ')} ${winners.length > 1 ? 'win' : 'wins'}`;
  if (!table.open) return `Waiting for ${view.awaited.find((name) => name !== view.viewer)}…`;
  if (view.turn.player !== view.viewer && table.legal('decline').length > 0) return 'Will you trade?';
  return table.draft.choice?.title ?? PROMPTS[view.phase] ?? titled(view.phase);
}

function choices(table) {
  const { draft, screen } = table;
  if (screen.view.winner) {
    return html('a', { class: 'button primary', href: 'record', download: 'table.game' }, 'Download the record');
  }
  if (draft.choice) {
    return row(draft.choice.actions.map((action) => actionButton(table, action, label(screen, action))),
      button('Cancel', () => table.pick({ choice: null })));
  }
  if (table.legal('discard').length > 0) {
    const cards = draft.discard ?? {};
    const owed = me(screen).discardsOwed;
    return [picker(table, 'discard', screen.view.hand),
      actionButton(table, { type: 'discard', cards }, `Discard ${size(cards)} of ${owed}`,
        { class: 'primary', disabled: size(cards) !== owed })];
  }
  const plain = table.legal().filter((action) => !WITH_OWN_CONTROL.includes(action.type));
  const onBoard = Object.values(ON_BOARD).flat().some((type) => table.legal(type).length > 0);
  return [
    plain.length > 0 && row(plain.map((action) =>
      actionButton(table, action, label(screen, action), { class: action.type in LABELS && 'primary' }))),
    onBoard && html('small', {}, 'Click a highlighted place on the board.')];
}

function label(screen, action) {
  const { type, player: actor, ...fields } = action;
  if (type in LABELS) return LABELS[type];
  if (type === 'robber') return fields.victim ? player(screen, fields.victim) : 'Nobody';
  if (type === 'monopoly') return chip(fields.resource, fields.resource);
  if (type === 'year-of-plenty' || type === 'prize') return chips(fields.cards);
  if (type === 'bet') return [chip(fields.stake, fields.stake), ' on ', told(screen, fields.side ?? 'visitors')];
  const sentence = screen.sentences[screen.view.legalActions.indexOf(action)];
  const asWritten = `${actor} ${type}`;
  return `${sentence} `.startsWith(`${asWritten} `) ? titled(type) + sentence.slice(asWritten.length) : sentence;
}

/** Cards to count up and down, kept in the draft under a name. */
function picker(table, name, available) {
  const picked = table.draft[name] ?? {};
  const change = (resource, by) => {
    const cards = { ...picked, [resource]: (picked[resource] ?? 0) + by };
    if (cards[resource] === 0) delete cards[resource];
    table.pick({ [name]: cards });
  };
  return html('div', { class: 'picker', 'data-picker': name },
    table.screen.view.components.resources.map((resource) => html('div', { class: 'stack' },
      card(resource, picked[resource] ?? 0, {
        onclick: () => change(resource, 1),
        class: 'card',
        disabled: available && (picked[resource] ?? 0) >= (available[resource] ?? 0),
        'aria-pressed': String(resource in picked),
        'data-key': `${name} ${resource}`,
      }),
      button('−', () => change(resource, -1), {
        class: 'less',
        disabled: !(resource in picked),
        'aria-label': `One less ${resource}`,
        'data-key': `${name} less ${resource}`,
      }))));
}

function openOffer(table, offer) {
  const mine = offer.player === table.screen.view.viewer;
  const answer = (type) => ({ type, offerer: offer.player });
  const listed = (type) => table.legal(type).some((action) => action.offerer === offer.player);
  const counter = () => table.pick({ tab: 'Players', to: offer.player, gives: offer.wants, wants: offer.gives });
  return html('div', { class: 'stack' },
    html('div', {}, mine ? 'You offer ' : [player(table.screen, offer.player), ' offers '],
      chips(offer.gives), ' for ', chips(offer.wants)),
    mine && table.legal('withdraw').map((action) => actionButton(table, action, 'Withdraw')),
    listed('decline') && row(
      actionButton(table, answer('accept'), 'Accept', { class: listed('accept') ? 'primary' : 'unlisted' }),
      actionButton(table, answer('decline'), 'Decline'),
      button('Counter', counter)));
}

function trade(table) {
  const { draft, screen: { view } } = table;
  if (!table.open || view.phase !== 'main') return null;
  if (view.turn.player !== view.viewer) {
    return draft.to && [html('h2', {}, 'Counter-offer'), playerTrade(table, [view.turn.player])];
  }
  const tab = draft.tab ?? 'Bank';
  const opponents = view.players.map((seat) => seat.name).filter((name) => name !== view.viewer);
  return [
    html('header', {}, html('h2', {}, 'Trade'), row(['Bank', 'Players'].map((name) =>
      button(name, () => table.pick({ tab: name }), { class: 'tab', 'aria-pressed': String(name === tab) })))),
    tab === 'Bank' ? bankTrade(table) : playerTrade(table, ['', ...opponents])];
}

function bankTrade(table) {
  const { draft: { sell, buy }, screen: { view } } = table;
  const rates = me(table.screen).tradeRates;
  const listed = (field, resource) => table.legal('bank').some((action) => action[field] === resource);
  const oneOf = (name, field, figure) => html('div', { class: 'picker', 'data-picker': name },
    view.components.resources.map((resource) => card(resource, figure(resource), {
      onclick: () => table.pick({ [name]: resource }),
      class: listed(field, resource) ? 'card' : 'card none',
      'aria-pressed': String(table.draft[name] === resource),
      'data-key': `${name} ${resource}`,
    })));
  return [
    html('small', {}, 'You give, at your rate'), oneOf('sell', 'gives', (resource) => `${rates[resource]}:1`),
    html('small', {}, 'You get one of the bank’s'), oneOf('buy', 'wants', (resource) => view.bank[resource] ?? 0),
    actionButton(table, { type: 'bank', gives: sell, wants: buy },
      sell && buy ? `Trade ${rates[sell]} ${sell} for 1 ${buy}` : 'Trade', { disabled: !sell || !buy })];
}

/** An empty name among the partners stands for everybody. */
function playerTrade(table, partners) {
  const { gives = {}, wants = {}, to = '' } = table.draft;
  return [
    html('small', {}, 'You give'), picker(table, 'gives', table.screen.view.hand),
    html('small', {}, 'You get'), picker(table, 'wants'),
    row(actionButton(table, { type: 'offer', gives, wants, to: to || null }, 'Offer',
      { disabled: size(gives) + size(wants) === 0 }), 'to',
    html('select', { 'aria-label': 'To whom', 'data-key': 'to', onchange: (event) => table.pick({ to: event.target.value }) },
      partners.map((name) => html('option', { value: name, selected: name === to }, name || 'everybody'))))];
}

function costs(table) {
  const mine = me(table.screen);
  const price = (cards) => row(Object.entries(cards).map(([resource, number]) => chip(resource, number)));
  return [
    html('h2', {}, 'Costs'),
    Object.entries(mine.costs).map(([piece, cards]) => html('div', { class: 'cost' },
      titled(piece), price(cards), html('small', {}, `${mine.piecesLeft[piece]} left`))),
    html('div', { class: 'cost' },
      'Card', price(mine.developmentCardCost), html('small', {}, `${table.screen.view.deckSize} left`))];
}

function hand(table) {
  const { view } = table.screen;
  const development = (type, playable, onclick, ...face) => html('button', {
    class: playable ? 'card development playable' : 'card development',
    disabled: !table.open || !onclick, onclick, 'data-action': type, 'data-key': type,
  }, face);
  return [
    view.components.resources.map((resource) => card(resource, view.hand[resource] ?? 0)),
    Object.entries(view.developmentCards).map(([kind, number]) =>
      development(kind, table.legal(kind).length > 0, play(table, kind), html('b', {}, number), spaced(kind),
        kind in view.newDevelopmentCards && html('small', {}, `${view.newDevelopmentCards[kind]} new`))),
    !view.winner && development('buy', table.legal('buy').length > 0, () => table.act({ type: 'buy' }),
      html('b', {}, '+'), 'buy a card')];
}

/** What a click on a development card does. One that is not listed is tried, to learn the reason. */
function play(table, type) {
  const actions = table.legal(type);
  if (actions.length > 0) {
    const title = CARD_CHOICES[type] ?? titled(type);
    return () => (actions.length === 1 ? table.act(actions[0]) : table.pick({ choice: { title, actions } }));
  }
  const [resource] = table.screen.view.components.resources;
  const fields = { knight: {}, 'road-building': {}, monopoly: { resource }, 'year-of-plenty': { cards: { [resource]: 2 } } };
  return fields[type] && (() => table.act({ type, ...fields[type] }));
}
