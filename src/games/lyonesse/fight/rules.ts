import { own } from '../../../engine/data.ts'
import type { FightRules } from '../../../engine/game.ts'
import type { Id } from '../../../engine/state.ts'
import { missiles } from '../content/arms.ts'
import type { Event } from '../events.ts'
import { beginHealing } from '../health/healing.ts'
import { raiseDice } from '../sheet/progress.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Lyonesse, Play } from '../types.ts'
import { dropBrokenPairs, pairOff } from './pairing.ts'
import { aimOf } from './shooting.ts'
import { armsOf } from './stance.ts'
import { type Fight, fightSchema, fightView, newFighter, part } from './state.ts'

function canAttack(play: Play, character: Character): boolean {
  const canShoot = (held: Id): boolean => {
    const missile = missiles.get(play, held)
    return missile !== undefined && aimOf(play, character, missile).rank > 0
  }
  return armsOf(play, character).rank > 0 || character.equipment.missiles.some(canShoot)
}

function close(play: Play, fight: Fight, ...verdict: Event[]): void {
  play.remove('fight', fight.id)
  play.report({ type: 'fightEnded' })
  for (const event of verdict) play.report(event)
  play.each(Object.keys(fight.fighters), (id) => {
    const character = play.character(id)
    raiseDice(play, character)
    beginHealing(play, character)
  })
}

/** Drops what no longer holds. Between rounds, closes a fight that is decided. */
export function proceed(play: Play, fight: Fight): void {
  fight.hits = fight.hits.filter(
    ({ target }) => own(fight.fighters, target) && play.character(target).status !== 'dead',
  )
  if (fight.phase !== 'declarations') {
    dropBrokenPairs(play, fight)
    return
  }
  const standing = pairOff(play, fight)
  const side = standing[0]?.side
  const rule = 'LYO-19'
  if (side === undefined) close(play, fight, { type: 'draw', rule })
  else if (standing.every((fighter) => fighter.side === side)) close(play, fight, { type: 'victory', side, rule })
  else if (!standing.some(({ id }) => canAttack(play, play.character(id)))) {
    close(play, fight, { type: 'draw', rule }, { type: 'stalemate', rule })
  }
}

export const fightRules: FightRules<Lyonesse> = {
  schema: fightSchema,
  create(play, id) {
    play.world.tense = true
    const roundBegan = play.clock.now
    return { id, round: 1, roundBegan, phase: 'declarations', apart: false, fighters: {}, pairs: [], hits: [] }
  },
  join(_play, fight, { id }, side) {
    fight.fighters[id] = newFighter(id, side)
  },
  leave(play, fight, who) {
    delete fight.fighters[who]
    beginHealing(play, play.character(who), true)
  },
  changeSide(_play, fight, who, side) {
    for (const other of Object.values(fight.fighters)) {
      if (other.side !== side) continue
      part(fight, who, other.id)
      if (other.shot?.target === who) Object.assign(other, { action: 'wait', shot: null })
    }
    fight.fighters[who] = newFighter(who, side)
  },
  proceed,
  close,
  view: fightView,
}
