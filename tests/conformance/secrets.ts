// What two campaigns may differ in, and what they must share to count as having played the same.

import { isRecord } from '../../src/engine/data.ts'
import { contextOf, entitiesOfKind } from '../../src/engine/entities.ts'
import { listsOf } from '../../src/table/campaign/lists/lists.ts'
import { gmSeat } from '../../src/table/campaign/seats/seats.ts'
import { kindOf } from '../../src/table/events.ts'
import { withValue } from '../../src/table/journal/changes.ts'

/** In every secret text. It must reach no player, whatever happens. */
export const canary = 'Motus'

/** Whether a character or a group is part of the private group's story, which their id says. */
export const isApart = (id) => id.startsWith(canary)

const isOpen = ({ id, hidden, role, revealed }) =>
  !hidden && !isApart(id) && (role === 'player' || role === 'ally' || revealed)

function figuresIn(value, path = []) {
  if (typeof value === 'number') return [{ path, value }]
  return isRecord(value) ? Object.entries(value).flatMap(([key, each]) => figuresIn(each, [...path, key])) : []
}

/** Moves about one figure in three by 1, where the schema allows it and nothing that `shows` changes. */
function nudged(entity, schema, shows, die) {
  const seen = JSON.stringify(shows(entity))
  const edits = []
  let value = entity
  function attempt(batch) {
    const { data } = schema.safeParse(batch.reduce((draft, edit) => withValue(draft, edit.path, edit.value), value))
    if (data && JSON.stringify(shows(data)) === seen) {
      value = data
      edits.push(...batch)
    } else if (batch.length > 1) [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)].forEach(attempt)
  }
  const chosen = figuresIn(entity).filter(() => die(3) === 1)
  attempt(chosen.map(({ path, value }) => ({ path, value: value > 0 && die(2) === 1 ? value - 1 : value + 1 })))
  return { edits: edits.slice(0, 200), value }
}

const itemKind = (game) => (game.content.some(({ kind }) => kind === 'item') ? 'item' : 'thing')
const ring = (game) => ({ kind: itemKind(game), id: 'ring', entry: { name: 'Anneau' }, offered: false })

/** What both campaigns start with: a neutral on stage, and an item that one of the party carries. */
export function propCalls(game, who) {
  return [
    ['addNeutral', { id: 'mayor', name: 'Gontran', tagline: 'Le maire', hidden: false }],
    ['setContent', { ...ring(game), description: 'Terni.', trueName: 'Alliance' }],
    ['buy', { who, ware: `${itemKind(game)}:ring`, price: 0 }],
  ].map(([type, args]) => ({ type, args }))
}

/** Work backstage. Unless the GM may bring it on, it is named like the private group's story, so that it fails the test even in a public entry. */
function preparations(game, pick) {
  const [id, name] = [`${canary}-own`, `${canary}-name`]
  const list = pick(
    game.content.filter((each) => !each.secret && !each.fixed && !each.inForce && Object.keys(each.entries).length > 0),
  )
  const [{ kind }, entry] = [list, pick(Object.values(list.entries))]
  const blade = Object.values(game.content.find(({ kind }) => kind === 'weapon').entries).find(
    ({ natural, trait }) => !natural && trait !== 'natural',
  )
  return [
    ['setContent', { ...ring(game), trueName: name, secret: name }],
    ['setNotes', { who: 'mayor', text: name }],
    ['setContent', { kind, id, entry: { ...entry, name }, description: name, offered: false }],
    ['setContent', { kind, id, entry: { ...entry, name: `${name} 2` }, secret: name }],
    ['retireContent', { kind, id }],
    ['restoreContent', { kind, id }],
    [
      'importContent',
      { content: { weapon: { [`blade${canary}`]: { entry: { ...blade, name: canary } } } }, offered: false },
    ],
    ['addNeutral', { id: `spy${canary}`, name: canary, tagline: canary }],
    ['setFigures', { who: `spy${canary}`, sheet: pick(Object.values(game.sheet.templates)) }],
    ['buy', { who: `spy${canary}`, ware: `weapon:blade${canary}`, price: 0 }],
  ]
}

/** Commands of the GM's that change secrets alone. Some may be refused. */
export function secretCalls(game, entities, die) {
  const pick = (items) => items[die(Math.max(1, items.length)) - 1]
  const context = contextOf(entities)
  const foes = entitiesOfKind(entities, 'character').filter((each) => !isOpen(each))
  const look = (character) => character.hidden || game.sheet.look(character, context)
  const [template, fight] = [pick(Object.keys(game.sheet.templates)), pick(entitiesOfKind(entities, 'fight'))]
  const lurker = { id: `lurker-${canary}`, name: `${canary} rôdeur`, template, role: 'foe', hidden: true }
  const list = pick(listsOf(game).filter(({ secret, entries }) => secret && Object.keys(entries).length > 0))
  const [id, entry] = pick(list?.offered(context) ?? []) ?? []
  const world = nudged(entities.get('world'), game.world.schema, (each) => game.world.view?.(each), die)
  const rumours = { kind: 'houseTables', id: 'rumours', entry: { name: canary, rows: [{ text: canary }] } }
  const figures = [
    ...foes.map((foe) => ['editCharacter', { who: foe.id, edits: nudged(foe, game.sheet.schema, look, die).edits }]),
    ['editWorld', { edits: world.edits }],
  ]
  const others = [
    ['addCharacters', { characters: [lurker], ...(fight && die(2) === 1 && { fight: fight.id }) }],
    ['setNotes', { who: pick(foes)?.id, text: canary }],
    ['writePage', { title: canary, text: canary }],
    ['roll', { expression: '3d6', to: gmSeat }],
    ['setContent', rumours],
    ['drawFromTable', { table: 'rumours', secret: true }],
    ...(entry
      ? [
          ['setContent', { kind: list.kind, id, entry: nudged(entry, list.schema, () => null, die).value }],
          ['setContent', { kind: list.kind, id: canary, entry: { ...entry, name: canary } }],
        ]
      : []),
  ]
  return [...figures, ...others.filter(() => die(3) > 1), ...(die(2) === 1 ? preparations(game, pick) : [])].map(
    ([type, args]) => ({ type, args }),
  )
}

/** Its words, without its figures. */
function shapeOf(value) {
  const isFigure = (each) => typeof each === 'number' || (typeof each === 'string' && /^[+−-]?\d+$/.test(each))
  return JSON.stringify(value, (_key, each) => (isFigure(each) ? 0 : each))
}

const only = (record, fields) => fields.map((field) => record[field])

function eventOutcomes(game, { events, cast }) {
  return events.flatMap((event) => {
    const sight = event.who == null ? 'open' : (cast[event.who]?.sight ?? 'hidden')
    if (sight === 'hidden' || isApart(event.who ?? '')) return []
    if (event.type === 'rolled') {
      const isShown = !event.secret && (sight === 'open' || !event.minor)
      return isShown ? [[only(event, ['who', 'rule', 'sides', 'faces', 'grade']), shapeOf(event.label)]] : []
    }
    const { secret, open } = kindOf(game, event.type)
    if (secret || (sight === 'veiled' && !open)) return []
    const stated = only(event, ['type', 'who', 'target', ...(open ?? [])])
    return [[stated, sight === 'open' && shapeOf(event)]]
  })
}

/**
 * What befell in public: the dice and their grades, which events there were and their `open` fields, the open sheets,
 * the foes' looks, the order of a fight, and who is asked. Any other figure is left out, and so must not show.
 */
export function publicOutcome(game, entities, entries) {
  const characters = entitiesOfKind(entities, 'character').filter(({ id, hidden }) => !hidden && !isApart(id))
  const sightOf = (who) => {
    const character = characters.find(({ id }) => id === who)
    return character ? (isOpen(character) ? 'open' : 'veiled') : 'hidden'
  }
  const isPublic = ({ audience }) => audience === null || (!audience.some(isApart) && audience.length > 1)
  const pendings = entitiesOfKind(entities, 'pending').filter(isPublic)
  const stories = [...entries.filter(isPublic), ...pendings].flatMap((story) => {
    const events = eventOutcomes(game, story)
    const asked = (story.prompts ?? []).map(({ who, key }) => (sightOf(who) === 'hidden' ? null : key))
    return events.length > 0 || asked.some(Boolean) ? [[events, [...new Set(asked)]]] : []
  })
  const fights = entitiesOfKind(entities, 'fight').map((fight) => game.fight.view(fight, sightOf))
  return {
    stories,
    characters: characters.map((each) => (isOpen(each) ? each : [each.id, game.sheet.look(each, contextOf(entities))])),
    away: entitiesOfKind(entities, 'away').filter(({ character }) => isOpen(character)),
    fights: fights.filter(({ fighters }) => Object.keys(fighters).length > 0).map(shapeOf),
    groups: Object.values(entities.get('groups') ?? {}).flatMap(({ met: _secret, ...group }) =>
      isApart(group.id) ? [] : [group],
    ),
    shared: ['clock', 'stash'].map((key) => entities.get(key)),
  }
}
