import type { Id } from '../../../../engine/state.ts'
import { endTurn, turnOf } from '../../fight/round.ts'
import type { Fight } from '../../fight/state.ts'
import type { Character, Person } from '../../sheet/sheet.ts'
import type { Play } from '../../types.ts'
import { refuse } from '../../words.ts'
import { alert, asPerson } from '../command.ts'

export function asDreamer(character: Character): Person {
  const person = asPerson(character)
  return person.highDreamer ? person : refuse('notAHighDreamer', { name: person.name })
}

/** RDD-58: in a fight, all of it happens in the dreamer's turn of the magic phase. */
export function magicTurn(play: Play, person: Person): Fight | undefined {
  const fight = play.fightOf(person.id)
  if (!fight && play.count('fight') > 0) refuse('joinTheFight', { name: person.name })
  if (fight && fight.phase !== 'magic') refuse('needsMagicPhase')
  return fight && turnOf(play, person.id).fight
}

/** What takes a dreamer's whole turn, in a fight. */
export function takeMagicTurn(play: Play, id: Id, action: (person: Person) => void): void {
  const person = asDreamer(alert(play, id))
  const fight = magicTurn(play, person)
  action(person)
  if (fight) endTurn(play, fight)
}
