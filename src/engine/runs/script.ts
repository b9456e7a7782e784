import { DiceError } from '../../dice/error.ts'
import { readScript } from '../../dice/rolling/script.ts'
import type { DieSource } from '../../dice/rolling/sources.ts'
import { optionNamed, type RollSpec, readsZeroAsHighest } from '../play.ts'
import type { Id } from '../state.ts'
import { type Label, Refusal, withNote } from '../words/label.ts'
import { refuse, word, wordFor } from '../words/shared.ts'
import { type Answer, isLegal, type Sources } from './live.ts'

/** An option's id or kind, with the points staked on it if any. */
export type ScriptedChoice = string | { option: string; stake: number }

export interface Script {
  /** Faces in the order drawn. Without them, the fallback dice are rolled. */
  dice?: readonly number[] | undefined
  /** Choices in the order asked. Once they run out, the suggested option is taken. */
  choices?: readonly ScriptedChoice[] | undefined
}

/** Faces as people read them off real dice. `finish` refuses a list with some left over. */
export function listedDice(faces: readonly number[]): { source: DieSource; finish(): void } {
  const list = readScript(faces)
  let drawn = 0
  return {
    source: (sides) => list.next(faces[drawn++] === 0 && readsZeroAsHighest(sides) ? 0 : 1, sides) || sides,
    finish: list.finish,
  }
}

/** A listed face that is missing or impossible, with what its die was for. */
class ListedDieError extends DiceError {
  readonly note: Label

  constructor({ key, params }: DiceError, note: Label) {
    super(key, params)
    this.note = note
  }
}

/** Turns a refused roll into a `Refusal`, so that callers have one kind of error to word. */
export function refusingDice<T>(work: () => T): T {
  try {
    return work()
  } catch (thrown) {
    if (!(thrown instanceof DiceError)) throw thrown
    const refusal = new Refusal(thrown.key, thrown.params)
    throw thrown instanceof ListedDieError ? withNote(refusal, thrown.note) : refusal
  }
}

/** Says what a die was for, if the list has no face for it. */
function naming({ by, label, for: purpose }: RollSpec, draw: () => number[]): number[] {
  try {
    return draw()
  } catch (thrown) {
    if (!(thrown instanceof DiceError)) throw thrown
    const roll = { purpose: label ?? wordFor('roll', purpose) }
    const note = by === null ? word('note.die', roll) : word('note.dieOf', { ...roll, id: by })
    throw new ListedDieError(thrown, note)
  }
}

export interface ScriptedSources extends Sources {
  die: DieSource
  finish(): void
}

/** Sources that never prompt. `finish` refuses a script that has something left over. */
export function scripted(script: Script, fallback: DieSource, newId: () => Id): ScriptedSources {
  const dice = script.dice && listedDice(script.dice)
  const die = dice?.source ?? fallback
  const choices = (script.choices ?? []).map(
    (choice): Answer => (typeof choice === 'string' ? { option: choice, stake: 0 } : choice),
  )
  return {
    newId,
    die,
    faces: ({ count, sides }, spec) => naming(spec, () => Array.from({ length: count }, () => die(sides))),
    answer(_who, question) {
      const wanted = choices.shift() ?? { option: question.suggested.id, stake: 0 }
      const { options } = question
      const answer = { option: optionNamed(question, wanted.option)?.id ?? wanted.option, stake: wanted.stake }
      if (isLegal(question, answer)) return answer
      return refuse('scriptedChoice', { choice: wanted.option, options: options.map(({ id }) => id).join(', ') })
    },
    finish() {
      dice?.finish()
      if (choices[0]) refuse('unusedChoice', { choice: choices[0].option })
    },
  }
}
