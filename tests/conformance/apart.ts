// A private group and what it may do, none of which the other players may learn.
import { entitiesOfKind } from '../../src/engine/entities.ts'
import { gmSeat } from '../../src/table/campaign/seats/seats.ts'
import { canary, isApart } from './secrets.ts'

export const [group, scout] = [`${canary}-group`, `${canary}-scout`]

/** Forms the group, around a double of one of the heroes, and gives the seat of the scout's player. */
export function splitOff(table) {
  const gm = (type, args) => table.submit(gmSeat, { type, args })
  const sheet = entitiesOfKind(table.entities, 'character').find(({ role }) => role === 'player')
  gm('addCharacters', { characters: [{ id: scout, name: `${canary} le guetteur`, sheet, hidden: true }] })
  gm('setGroup', { id: group, name: canary, party: [scout], private: true })
  gm('editCharacter', { who: scout, edits: [{ path: ['hidden'], value: false }] })
  const insider = table.requestSeat({ name: 'Sacha', role: 'player' })
  gm('admit', { seat: insider, characters: [scout] })
  return insider
}

/** The state with the group's characters and fights alone, or without them: what to draw either side's commands from. */
export function sideOf(entities, wantsApart) {
  const isKept = ([key, entity]) => {
    if (key.startsWith('fight:')) return Object.keys(entity.fighters).some(isApart) === wantsApart
    if (key === 'groups') return false
    return !/^(character|away):/.test(key) || isApart(key.split(':')[1]) === wantsApart
  }
  return new Map([...entities].filter(isKept))
}

export function foeOf(game, name, hidden = false) {
  const template = Object.keys(game.sheet.templates)[0]
  return { id: `${canary}-${name}`, name: `${canary} ${name}`, template, role: 'foe', hidden }
}

/** Some of what the group may do without moving the campaign's clock, as `[seat, call]`. Some may be refused. */
export function groupCalls(game, insider, die) {
  const troll = foeOf(game, 'troll')
  const calls = [
    [gmSeat, 'addCharacters', { characters: [troll], group }],
    [gmSeat, 'advanceGroup', { group, seconds: die(86_400) }],
    [gmSeat, 'adjustPurse', { who: scout, coins: die(20) }],
    [gmSeat, 'say', { text: canary, who: scout }],
    [gmSeat, 'say', { text: canary, to: die(2) === 1 ? group : insider }],
    [insider, 'say', { text: canary, to: gmSeat }],
    [insider, 'roll', { expression: '2d6', who: scout }],
    [gmSeat, 'setAside', { who: troll.id, why: 'dead' }],
    [gmSeat, 'setAside', { who: scout, why: die(2) === 1 ? 'dead' : 'absent' }],
    [gmSeat, 'bringBack', { id: scout, catchUp: true }],
  ]
  return calls.filter(() => die(2) === 1).map(([seat, type, args]) => [seat, { type, args }])
}
