// The panel that says what the game asks, with a button for each verb and each option of a field.

import {
  SORTS, answer, begin, currentDraft, finishList, isOwnTime, nextField, offeredVerbs, options, start, targets, verbsAt,
} from './composer.js';
import { showStatistics } from './dialogs.js';
import {
  $, button, chip, chips, classes, dice, explain, fill, html, me, nameOf, picker, player, price, row, size, spaced, titled,
} from './parts.js';
import { bankForm, offerForm, offers } from './trade.js';

const FORMS = { bank: bankForm, offer: offerForm };

export function drawControls(table) {
  const { view } = table.screen;
  const draft = currentDraft(table);
  const chosen = draft.verb && !draft.implied;
  fill($('prompt'), chosen ? draft.verb.title : prompt(table));
  fill($('dice'), chosen || draft.place ? button('Cancel', () => table.pick({}))
    : view.lastRoll && (view.turn.rolled || view.round === 0) && dice(view.lastRoll));
  fill($('choices'), view.winner ? ending() : choices(table, draft));
  $('turn').classList.toggle('open', table.open);
  $('turn').classList.toggle('routine', view.phase === 'main' && !view.turn.extra && !chosen && !draft.place);
}

const isAskedToTrade = (table) =>
  table.screen.view.turn.player !== table.screen.view.viewer && table.legal('decline').length > 0;

function prompt(table) {
  const { screen } = table;
  const { view } = screen;
  const winners = view.winners ?? [view.winner];
  if (winners.includes(view.viewer)) return 'You win!';
  if (view.winner) return `${winners.map((name) => nameOf(screen, name)).join(' and ')} ${winners.length > 1 ? 'win' : 'wins'}`;
  if (!table.open) return `Waiting for ${nameOf(screen, view.awaited.find((name) => name !== view.viewer))}…`;
  return isAskedToTrade(table) ? 'Will you trade?' : screen.guide.phase.title;
}

const ending = () => row(
  button('Statistics', showStatistics, { class: 'primary' }),
  html('a', { class: 'button', href: 'record', download: 'table.game' }, 'Download the record'));

const note = (text) => text && html('small', { class: 'note' }, text);

function choices(table, draft) {
  if (draft.place) return verbsAt(table, draft.place).map((found) => verbHere(table, draft.place, found));
  if (draft.verb && !draft.implied) {
    return FORMS[draft.verb.type]?.(table) ?? [note(draft.verb.text), question(table, draft)];
  }
  if (isAskedToTrade(table)) return offers(table);
  const verbs = offeredVerbs(table).filter((verb) => verb !== draft.verb);
  const isPlain = (verb) => verb.fields.length === 0 && !verb.price && !(verb.variant && table.screen.view.phase === 'main');
  return [
    table.open && note(table.screen.guide.phase.text),
    offers(table),
    draft.verb && question(table, draft),
    html('div', { class: 'verbs' }, verbs.filter((verb) => !isPlain(verb)).map((verb) => verbButton(table, verb))),
    html('div', { class: 'row main' }, verbs.filter(isPlain).map((verb) => verbButton(table, verb, !draft.verb)))];
}

const priceOf = ({ screen }, verb) => verb.price && isOwnTime(screen) && price(screen, verb.price);

function verbButton(table, verb, primary) {
  const possible = table.legal(verb.type).length > 0 || !verb.listed;
  return button([verb.title, priceOf(table, verb)], () => begin(table, verb), {
    class: classes(primary && 'primary', !possible && 'faint'),
    title: verb.text,
    'data-action': verb.type,
    'data-key': verb.type,
  });
}

const verbHere = (table, place, { verb, field }) => button(
  [html('b', {}, verb.title), ' ', priceOf(table, verb), html('small', {}, verb.text)],
  () => answer(table, start(table, verb), field, place.name),
  { class: 'option explained', 'data-action': verb.type, 'data-key': verb.type });

/** Asks for the next field of a draft. */
function question(table, draft) {
  const { verb } = draft;
  const field = nextField(draft);
  if (!field) {
    return button(`Play ${verb.title}`, () => table.act({ type: verb.type }), { class: 'primary option', 'data-key': 'play' });
  }
  const onBoard = SORTS.includes(field.kind) && targets(table).length > 0;
  const listed = options(table, draft, field).filter((value) => !onBoard || value === null);
  const named = verb.fields.length > 1 && field.name !== field.kind;
  const name = titled(field.name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
  // The legal list has cards one at a time, and cannot have every number, word or list.
  const hasMore = !draft.free && (field.list || ['number', 'count', 'word'].includes(field.kind)
    || (field.kind === 'cards' && listed.every((cards) => size(cards ?? {}) === 1)));
  return [
    verb.listed && table.legal(verb.type).length === 0
      && html('p', { class: 'warning' }, 'You cannot do this now. Choose anyway to be told why.'),
    soFar(table.screen, draft),
    onBoard ? html('b', {}, `${named ? `${name}: choose` : 'Choose'} a ${field.kind} on the board.`)
      : (named || !draft.implied) && html('h2', {}, name),
    draft.free && entry(table, draft, field),
    row(listed.map((value) => option(table, draft, field, value)),
      hasMore && button('Other…', () => table.pick({ ...draft, free: true, implied: false }), { class: 'faint' }),
      draft.free && field.list && button('Done', () => finishList(table, draft, field), { class: 'primary' }))];
}

function soFar(screen, { verb, values, items }) {
  const shown = verb.fields.filter((field) => Object.hasOwn(values, field.name))
    .map((field) => label(screen, field, values[field.name]));
  if (items) shown.push(label(screen, nextField({ verb, values }), items));
  return shown.length > 0 && row('Chosen:', shown.map((value) => html('b', {}, value)));
}

function option(table, draft, field, value) {
  const { screen } = table;
  const text = field.kind === 'choice' && explain(screen, value);
  return button(text ? [html('b', {}, label(screen, field, value)), html('small', {}, text)] : label(screen, field, value),
    () => answer(table, draft, field, value),
    { class: text ? 'option explained' : 'option', 'data-key': `${field.name} ${keyOf(value)}` });
}

const keyOf = (value) => (value && typeof value === 'object' ? Object.entries(value).flat().join(' ') : value);

function label(screen, field, value) {
  if (value === null) return titled(field.absent ?? (field.kind === 'player' ? 'nobody' : 'none'));
  if (Array.isArray(value)) return value.length === 0 ? 'None' : value.flatMap((item) => [label(screen, field, item), ' ']);
  if (typeof value === 'boolean') return value ? titled(field.name) : `No ${spaced(field.name)}`;
  if (field.kind === 'player') return player(screen, value);
  if (field.kind === 'cards') return size(value) === 0 ? 'No cards' : chips(screen, value);
  if (screen.view.components.resources.includes(value)) return chip(screen, value, value);
  return typeof value === 'string' && !SORTS.includes(field.kind) ? titled(value) : String(value);
}

/** A way to enter what has too many values for buttons. */
function entry(table, draft, field) {
  const submit = (value) => answer(table, { ...draft, cards: {} }, field, value);
  if (field.kind === 'cards') {
    const { cards = {} } = draft;
    const owed = draft.verb.type === 'discard' && me(table.screen).discardsOwed;
    return [
      picker(table.screen, field.name, cards, (picked) => table.pick({ ...draft, cards: picked }), owed && table.screen.view.hand),
      button(owed ? `Discard ${size(cards)} of ${owed}` : 'These cards', () => submit(cards),
        { class: 'primary', disabled: owed && size(cards) !== owed, 'data-key': 'these' })];
  }
  if (!['number', 'count', 'word'].includes(field.kind)) return null;
  const input = html('input', {
    type: field.kind === 'word' ? 'text' : 'number', required: true, autocapitalize: 'none', 'aria-label': field.name,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    submit(field.kind === 'word' ? input.value : input.valueAsNumber);
  };
  return html('form', { class: 'row', onsubmit }, input, html('button', { 'data-key': 'enter' }, 'OK'));
}
