// The person's own cards. A click on one that can be played opens it in the panel.

import { begin, heldCards } from './composer.js';
import { $, card, explain, fill, html, spaced } from './parts.js';

export function drawHand(table) {
  const { screen } = table;
  const { view } = screen;
  fill($('hand'),
    html('div', { class: 'resources' },
      view.components.resources.map((resource) => card(screen, resource, view.hand[resource] ?? 0))),
    html('div', { class: 'playables' }, heldCards(screen).map((held) => playable(table, held))));
}

function playable(table, { name, number, verb }) {
  const isLegal = verb && table.legal(verb.type).length > 0;
  const fresh = table.screen.view.newDevelopmentCards[name];
  return html(verb ? 'button' : 'div', {
    class: isLegal ? 'card development playable' : 'card development faint',
    title: explain(table.screen, name),
    onclick: verb && (() => begin(table, verb, { isCard: true })),
    'data-action': verb?.type,
    'data-key': `held ${name}`,
  }, spaced(name) + (number > 1 ? `\u00a0×${number}` : ''), fresh && html('small', {}, fresh < number ? `${fresh} new` : 'new'));
}
