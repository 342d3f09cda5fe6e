// What opens over the table: the help with the menu, and the statistics of a finished game.

import { $, button, fill, html, me, parseSvg, price, spaced, titled } from './parts.js';

export function showHelp(table) {
  const { screen } = table;
  const { guide, view } = screen;
  const topic = (title, ...text) => [html('dt', {}, title), html('dd', {}, text)];
  const section = (title, topics) => topics.length > 0 && [html('h2', {}, title), html('dl', {}, topics)];
  const verbs = (test) => guide.verbs.filter((verb) => verb.text && test(verb))
    .map((verb) => topic(verb.title, verb.price && [price(screen, verb.price), ' '], verb.text));
  fill($('topics'),
    section('Now', [topic(guide.phase.title, guide.phase.text)]),
    section('Variants', guide.variants.map((variant) => topic(variant.title, variant.text))),
    section('Left', [
      topic('Your pieces', Object.entries(me(screen).piecesLeft).map(([piece, left]) => `${spaced(piece)} ${left}`).join(', ')),
      view.deckSize > 0 && topic('Development cards', view.deckSize)]),
    section('Actions', verbs((verb) => !verb.card)),
    section('Cards', verbs((verb) => verb.card)),
    section('Words', Object.entries(guide.words).map(([word, text]) => topic(titled(word), text))));
  fill($('leave'), !view.winner && !me(screen).resigned && button('Resign…', () => confirmResign(table), { type: 'button' }));
  $('help').showModal();
}

function confirmResign(table) {
  fill($('leave'), button('Yes, I resign', () => {
    $('help').close();
    table.act({ type: 'resign' });
  }, { type: 'button', class: 'primary' }));
}

export async function showStatistics() {
  fill($('charts'), parseSvg(await (await fetch('statistics')).text()));
  $('statistics').showModal();
}
