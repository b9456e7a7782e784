import type { Label } from '../../../../engine/words/label.ts'
import { sequences, strikes } from '../../../../games/redon/content/techniques.ts'
import { type Actor, hasAttacked } from '../../../../games/redon/fight/actor.ts'
import { dueThrust, type Manner, type Opponent, planBlow } from '../../../../games/redon/fight/blows/blow.ts'
import { isOffensive, knownMoves } from '../../../../games/redon/fight/blows/moves.ts'
import { sequenceObstacle } from '../../../../games/redon/fight/melee.ts'
import { mainArm, pieces } from '../../../../games/redon/gear/gear.ts'
import { unlessRefused } from '../../../core/odds.ts'
import type { Table } from '../table.ts'
import { word } from '../words.ts'

export interface Technique {
  id: string
  label: Label
  manner: Manner
  sequence?: string
}

/** Every way in which he may attack this opponent now, the usual one first. The rules themselves say which. */
export function techniquesOf(table: Table, actor: Actor, opponent: Opponent): Technique[] {
  const { character, fighter } = actor
  const { training } = character
  const plain = unlessRefused(() => planBlow(table, actor, opponent, {}))
  const { label } = plain?.move ?? plain?.arm ?? mainArm(table, character)
  const usual: Technique = { id: '', label, manner: {} }
  if (dueThrust(table, actor)) return [usual]
  const blows = strikes
    .offeredIds(table)
    .map((strike) => ({ id: `strike/${strike}`, label: strikes.label(table, strike), manner: { strike } }))
  const isBareKunToka = training.kunTo && plain?.arm.id === null
  const avoid = pieces.filter((piece) => opponent.gear()[piece])
  const all: Technique[] = [
    ...(isBareKunToka ? [...blows, usual] : [usual, ...blows]),
    ...knownMoves(table, character)
      .filter(isOffensive)
      .map(({ id, label }) => ({ id: `move/${id}`, label, manner: { move: id } })),
    ...(avoid.length > 0 ? [{ id: 'sumorian', label: word('manner.sumorian'), manner: { avoid } }] : []),
    { id: 'knockOut', label: word('red.knockOut'), manner: { knockOut: true } },
  ]
  const chains = training.sequences
    .filter((id) => !hasAttacked(fighter) && !sequenceObstacle(table, character, id))
    .map((id) => ({
      id: `sequence/${id}`,
      label: sequences.label(table, id),
      sequence: id,
      manner: { strike: sequences.get(table, id)?.strikes[0]?.strike },
    }))
  const allowed = [...all, ...chains].filter(({ manner }) =>
    unlessRefused(() => planBlow(table, actor, opponent, manner)),
  )
  return allowed.length > 0 ? allowed : [usual]
}
