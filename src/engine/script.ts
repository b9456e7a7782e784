import { type DieSource, scriptedDice } from '../dice/sources.ts'
import { refuse } from './label.ts'
import { type Answer, isLegal, type Sources } from './run.ts'
import type { Id } from './state.ts'

/** An option's id or kind, with the points staked on it if any. */
export type ScriptedChoice = string | { option: string; stake: number }

export interface Script {
  /** Faces in the order drawn. Without them, the fallback dice are rolled. */
  dice?: readonly number[] | undefined
  /** Choices in the order asked. Once they run out, the suggested option is taken. */
  choices?: readonly ScriptedChoice[] | undefined
}

/** Sources that never prompt. `finish` refuses a script that has something left over. */
export function scripted(script: Script, fallback: DieSource, newId: () => Id): Sources & { finish(): void } {
  const dice = script.dice && scriptedDice(script.dice)
  const die = dice?.source ?? fallback
  const choices = (script.choices ?? []).map(
    (choice): Answer => (typeof choice === 'string' ? { option: choice, stake: 0 } : choice),
  )
  return {
    newId,
    faces: ({ count, sides }) => Array.from({ length: count }, () => die(sides)),
    answer(_who, question) {
      const wanted = choices.shift() ?? { option: question.suggested.id, stake: 0 }
      const { options } = question
      const named = options.find(({ id }) => id === wanted.option) ?? options.find(({ kind }) => kind === wanted.option)
      const answer = { option: named?.id ?? wanted.option, stake: wanted.stake }
      if (isLegal(question, answer)) return answer
      return refuse('scriptedChoice', { choice: wanted.option, options: options.map(({ id }) => id).join(', ') })
    },
    finish() {
      dice?.finish()
      if (choices[0]) refuse('unusedChoice', { choice: choices[0].option })
    },
  }
}
