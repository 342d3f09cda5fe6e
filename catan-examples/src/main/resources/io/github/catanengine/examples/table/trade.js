// Trading, which has forms of its own: with the bank, and with players.

import { verbOf } from './composer.js';
import { button, card, chips, html, me, nameOf, picker, player, row, size } from './parts.js';

const actionButton = (table, action, label, attributes) =>
  button(label, () => table.act(action), { 'data-action': action.type, ...attributes });

const opponents = (view) =>
  view.players.filter((seat) => seat.name !== view.viewer && !seat.resigned).map((seat) => seat.name);

/** The open offers, and how the others have answered the person's latest. */
export function offers(table) {
  const { screen } = table;
  const answers = screen.answers ?? {};
  const declined = Object.keys(answers).filter((name) => answers[name] === 'declined');
  const everybody = declined.length > 1 && declined.length === opponents(screen.view).length;
  return [
    declined.length > 0 && html('p', { class: 'offer' },
      everybody ? 'Everybody' : declined.map((name, i) => [i > 0 && ', ', player(screen, name)]), ' declined your offer.'),
    screen.view.offers.map((offer) => openOffer(table, offer, answers[offer.player]))];
}

function openOffer(table, offer, answered) {
  const { screen } = table;
  const [gives, wants] = [chips(screen, offer.gives), chips(screen, offer.wants)];
  if (offer.player === screen.view.viewer) {
    return html('div', { class: 'offer' }, html('p', {}, 'You offer ', gives, ' for ', wants),
      row(table.legal('withdraw').map((action) => actionButton(table, action, 'Withdraw'))));
  }
  const reply = (type) => ({ type, offerer: offer.player });
  const listed = (type) => table.legal(type).some((action) => action.offerer === offer.player);
  const who = player(screen, offer.player);
  // Accepting an offer that went to several only proposes the trade, for its maker to confirm.
  const accepted = answered === 'accepted';
  return html('div', { class: 'offer' },
    html('p', {}, accepted ? [who, ' accepts your ', wants, ' for ', gives]
      : [who, answered ? ' counters with ' : ' offers ', gives, ' for ', wants]),
    listed('decline') && row(
      actionButton(table, reply('accept'), accepted ? `Trade with ${nameOf(screen, offer.player)}` : 'Accept',
        { class: listed('accept') ? 'primary' : 'faint' }),
      actionButton(table, reply('decline'), 'Decline'),
      !accepted && size(screen.view.hand) > 0 && button('Counter', () => table.pick({
        verb: verbOf(screen, 'offer'), values: {}, to: offer.player, gives: affordable(screen.view.hand, offer), wants: offer.gives,
      }))));
}

/** As much of what an offer wants as the hand has, or else one of the kind that it has most of. */
function affordable(hand, offer) {
  const held = Object.entries(offer.wants).filter(([kind]) => hand[kind]).map(([kind, number]) => [kind, Math.min(number, hand[kind])]);
  const spare = Object.keys(hand).filter((kind) => !offer.gives[kind]).sort((one, other) => hand[other] - hand[one]);
  return Object.fromEntries(held.length > 0 ? held : spare.slice(0, 1).map((kind) => [kind, 1]));
}

export function bankForm(table) {
  const { draft, screen } = table;
  const { gives, wants } = draft;
  const rates = me(screen).tradeRates;
  const oneOf = (field, figure) => html('div', { class: 'picker', 'data-picker': field },
    screen.view.components.resources.map((resource) => card(screen, resource, figure(resource), {
      onclick: () => table.pick({ ...draft, [field]: resource }),
      class: table.legal('bank').some((action) => action[field] === resource) ? 'card' : 'card faint',
      'aria-pressed': String(draft[field] === resource),
      'data-key': `${field} ${resource}`,
    })));
  return [
    html('small', {}, 'You give, at your rate'), oneOf('gives', (resource) => `${rates[resource]}:1`),
    html('small', {}, 'You get one of the bank’s'), oneOf('wants', (resource) => screen.view.bank[resource] ?? 0),
    actionButton(table, { type: 'bank', gives, wants }, gives && wants ? `Trade ${rates[gives]} ${gives} for 1 ${wants}` : 'Trade',
      { class: 'primary', disabled: !gives || !wants })];
}

/** An empty name among the partners stands for everybody. */
export function offerForm(table) {
  const { draft, screen } = table;
  const { view } = screen;
  const { gives = {}, wants = {}, to = '' } = draft;
  const partners = view.turn.player === view.viewer ? ['', ...opponents(view)] : [view.turn.player];
  const side = (name, cards, available) =>
    picker(screen, name, cards, (picked) => table.pick({ ...draft, [name]: picked }), available);
  return [
    html('small', {}, 'You give'), side('gives', gives, view.hand),
    html('small', {}, 'You get'), side('wants', wants),
    row(actionButton(table, { type: 'offer', gives, wants, to: to || null }, 'Offer',
      { class: 'primary', disabled: size(gives) + size(wants) === 0 }), 'to',
    html('select', { 'aria-label': 'To whom', 'data-key': 'to', onchange: (event) => table.pick({ ...draft, to: event.target.value }) },
      partners.map((name) => html('option', { value: name, selected: name === to }, name ? nameOf(screen, name) : 'everybody'))))];
}
