import { secureDice } from '../../../dice/rolling/sources.ts'
import type { Tone } from '../../../engine/game.ts'
import type { Dice } from '../../../engine/play.ts'
import { runRule } from '../../../engine/runs/live.ts'
import { scripted } from '../../../engine/runs/script.ts'
import type { GameEvent } from '../../../engine/state.ts'
import { randomId } from '../../../table/campaign/ids.ts'
import { type Share, sharesOf } from '../../core/odds.ts'
import type { Bare } from '../context.ts'
import { type Translator, wordFor } from '../words.ts'

/** The dice that a check throws first, if it throws any. */
export function firstDice({ game, entities }: Bare, args: unknown): Dice | undefined {
  const sources = { ...scripted({}, secureDice, randomId), faces: () => undefined }
  const [prompt] = runRule(entities, (play) => game.quickCheck.run(play, args), sources).prompts
  return prompt?.kind === 'dice' ? prompt.dice : undefined
}

/** Makes the check, with real dice if their faces are given. */
export function eventsOf({ game, entities }: Bare, args: unknown, faces?: number[]): GameEvent[] {
  const sources = scripted({ dice: faces }, secureDice, randomId)
  const { events } = runRule(entities, (play) => game.quickCheck.run(play, args), sources)
  sources.finish()
  return events.map((event) => (faces && event.type === 'rolled' ? { ...event, typed: true } : event))
}

/** The odds bar counts good tones as successes, but a fine grade may fall short of a hard difficulty. */
function toneOf(usual: Tone, success: unknown): Tone {
  const looksGood = usual === 'great' || usual === 'good'
  if (typeof success !== 'boolean' || success === looksGood) return usual
  return success ? 'good' : 'plain'
}

export function oddsOfCheck(t: Translator, { game, entities }: Bare, args: unknown): Share[] | undefined {
  const successes = new Map<string, unknown>()
  return sharesOf(
    entities,
    {
      rule(play) {
        const { outcome, result } = game.quickCheck.run(play, args)
        successes.set(outcome, result.success)
        return outcome
      },
    },
    game.quickCheck.outcomes,
    (outcome) => ({
      label: t(wordFor('grade', outcome)),
      tone: toneOf(game.grades[outcome] ?? 'plain', successes.get(outcome)),
    }),
  )
}
