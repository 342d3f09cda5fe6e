// Puts any action together, one field at a time, from what the game's guide says of its verb.
//
// A draft is { verb, values, free }. The options for a field are what the legal actions have there,
// among those that agree with the values so far. A free draft is for an action that the legal list
// lacks: its options are all values of the field's kind, and the server judges the result.

export const SORTS = ['hex', 'side', 'corner'];

/** These have their buttons beside an offer, or in the menu. */
const ELSEWHERE = ['accept', 'decline', 'withdraw', 'resign'];

const same = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
export const isPlace = (field) => SORTS.includes(field.kind) && !field.list;
export const verbOf = (screen, type) => screen.guide.verbs.find((verb) => verb.type === type);

/** The viewer's cards other than resources, as { name, number, verb }. Not all have a verb. */
export function heldCards({ view, guide }) {
  const playing = (name) => guide.verbs.findLast((verb) => verb.card === name);
  const { holdings = {} } = view.players.find((seat) => seat.name === view.viewer);
  return [
    ...Object.entries(view.developmentCards).map(([name, number]) =>
      ({ name, number, verb: playing(name) ?? guide.verbs.find((verb) => verb.type === name) })),
    ...Object.entries(holdings).map(([name, number]) => ({ name, number, verb: playing(name) }))
      .filter(({ number, verb }) => number > 0 && verb?.variant)];
}

/** Whether the person chooses what to do, rather than answer a step. A purchase that does so is free. */
export const isOwnTime = ({ view }) => ['roll', 'main'].includes(view.phase);

/** The verbs that get a button. A purchase keeps its button while the person saves up for it. */
export function offeredVerbs(table) {
  const inHand = heldCards(table.screen).map((card) => card.verb);
  const stays = (verb) => !verb.card
    && (!verb.listed || (isOwnTime(table.screen) && (verb.price || ['bank', 'end'].includes(verb.type))));
  const onlooking = !table.screen.view.awaited.includes(table.screen.view.viewer);
  return table.screen.guide.verbs.filter((verb) => !ELSEWHERE.includes(verb.type) && !inHand.includes(verb)
    && (table.legal(verb.type).length > 0 || (verb.timely && stays(verb) && (table.open || (onlooking && verb.variant)))));
}

export const start = (table, verb, values = {}) =>
  ({ verb, values, free: table.legal(verb.type).length === 0 || verb.type === 'discard' });

/** The draft in progress. A phase that asks for one thing needs no click to begin it. */
export function currentDraft(table) {
  if (table.draft.verb || table.draft.place) return table.draft;
  const asking = offeredVerbs(table).filter((verb) => verb.fields.length > 0);
  const isSole = table.open && asking.length === 1 && !isOwnTime(table.screen);
  return isSole ? { ...start(table, asking[0]), implied: true } : {};
}

export const nextField = ({ verb, values }) => verb?.fields.find((field) => !Object.hasOwn(values, field.name));

/** The values that a field can have. Numbers, words and cards of a free draft have no such list. */
export function options(table, draft, field) {
  if (draft.free) return everyValue(table.screen, field);
  const values = table.legal(draft.verb.type)
    .filter((action) => Object.entries(draft.values).every(([name, value]) => same(action[name], value)))
    .map((action) => action[field.name] ?? null);
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

function everyValue({ view, places }, field) {
  const { components } = view;
  const values = {
    hex: Object.keys(places.hex),
    side: Object.keys(places.side),
    corner: Object.keys(places.corner),
    player: [...view.players, ...view.neutrals ?? []].map((owner) => owner.name),
    resource: components.resources,
    harbor: ['any', ...components.resources],
    'development-card': components.developmentCards,
    piece: Object.keys(components.pieces),
    terrain: Object.keys(components.terrains),
    award: Object.keys(components.awards),
    choice: field.choices,
    flag: [true, false],
    switch: [true, false],
  }[field.kind] ?? [];
  return field.optional ? [...values, null] : values;
}

/** Begins an action. One without fields is taken at once, unless it would play a card unread. */
export function begin(table, verb, { isCard } = {}) {
  if (verb.fields.length === 0 && !isCard) table.act({ type: verb.type });
  else table.pick(start(table, verb));
}

/** Answers a field. A list collects its values until `finishList`. */
export function answer(table, draft, field, value) {
  if (draft.free && field.list && value !== null) table.pick({ ...draft, items: [...draft.items ?? [], value] });
  else proceed(table, draft, field, value);
}

export const finishList = (table, draft, field) => proceed(table, draft, field, draft.items ?? []);

function proceed(table, { verb, values, free }, field, value) {
  const draft = { verb, free, values: { ...values, [field.name]: value } };
  const next = nextField(draft);
  if (!next) return table.act({ type: verb.type, ...draft.values });
  // What follows from a place goes without saying, as the robber's only victim does.
  const left = options(table, draft, next);
  const follows = !free && left.length === 1 && !isPlace(next)
    && verb.fields.some((it) => isPlace(it) && Object.hasOwn(draft.values, it.name));
  return follows ? proceed(table, draft, next, left[0]) : table.pick(draft);
}

/** The verbs that have a legal action which begins at a place, each with the field that it fills. */
export function verbsAt(table, { sort, name }) {
  return offeredVerbs(table).map((verb) => ({ verb, field: verb.fields.find(isPlace) }))
    .filter(({ verb, field }) => field?.kind === sort && table.legal(verb.type).some((it) => it[field.name] === name));
}

/** The places to highlight, as { sort, name, click }. */
export function targets(table) {
  const draft = currentDraft(table);
  if (draft.verb) {
    const field = nextField(draft);
    if (!SORTS.includes(field?.kind) || (field.list && !draft.free)) return [];
    return options(table, draft, field).filter(Boolean)
      .map((name) => ({ sort: field.kind, name, click: () => answer(table, draft, field, name) }));
  }
  const places = offeredVerbs(table).flatMap((verb) => {
    const field = verb.fields.find(isPlace);
    return field ? table.legal(verb.type).map((action) => ({ sort: field.kind, name: action[field.name] })) : [];
  });
  return [...new Map(places.filter(({ name }) => name).map((place) => [`${place.sort} ${place.name}`, place])).values()]
    .map((place) => ({ ...place, click: () => beginAt(table, place) }));
}

/** Everybody knows what a click on a side buys. With more to choose from, the page asks. */
function beginAt(table, place) {
  const [{ verb, field }, ...others] = verbsAt(table, place);
  const isPlain = others.length === 0 && (!verb.variant || !isOwnTime(table.screen));
  if (isPlain) answer(table, start(table, verb), field, place.name);
  else table.pick({ place });
}

/** The action that a click on a place without a highlight most likely means, to learn why not. */
export function attemptAt(table, sort, name) {
  const draft = currentDraft(table);
  if (draft.verb) {
    const field = nextField(draft);
    const isLast = draft.verb.fields.every((it) => it === field || it.optional || Object.hasOwn(draft.values, it.name));
    return field?.kind === sort && !field.list && isLast && { type: draft.verb.type, ...draft.values, [field.name]: name };
  }
  const { pieces, viewer } = table.screen.view;
  if (sort === 'hex') return table.legal('robber').length > 0 && { type: 'robber', hex: name };
  if (sort === 'side') return { type: 'road', side: name };
  return { type: pieces.some((it) => it.corner === name && it.player === viewer) ? 'city' : 'settle', corner: name };
}
