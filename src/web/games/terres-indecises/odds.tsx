import type { ReactNode } from 'react'
import { keysOf } from '../../../engine/data.ts'
import type { Tone } from '../../../engine/game.ts'
import { parse } from '../../../engine/parse.ts'
import type { CommandCall } from '../../../engine/play.ts'
import type { Entities } from '../../../engine/state.ts'
import { signed, type Translator } from '../../../engine/translate.ts'
import type { Event } from '../../../games/terres-indecises/events.ts'
import { rollTest, type Test, workingOf } from '../../../games/terres-indecises/rolls.ts'
import type { Play, TerresIndecises } from '../../../games/terres-indecises/shape.ts'
import { rankOf, successLevels } from '../../../games/terres-indecises/success.ts'
import { type Share, sharesOf } from '../../core/odds.ts'
import { useT } from '../../core/wording.tsx'
import { OddsBar } from '../../parts/odds-bar.tsx'
import { RuleLink } from '../../parts/rule.tsx'
import { type Table, useGame } from './table.ts'

/** Where no rank is needed, the odds are summed up from "Correct, mais sans plus". */
const DECENT = 3

export function levelShares(entities: Entities, t: Translator, test: Test): Share[] | undefined {
  const { needed = DECENT } = test
  const toneOf = (rank: number): Tone => (rank >= needed ? (rank > 4 ? 'great' : 'good') : rank > 0 ? 'bad' : 'dire')
  const rule = (play: Play): (typeof successLevels)[number] =>
    successLevels[rankOf(rollTest(play, test))] ?? 'criticalFailure'
  return sharesOf(entities, { rule }, successLevels.toReversed(), (level) => ({
    label: t(`grade.${level}`),
    tone: toneOf(rankOf(level)),
  }))
}

/** The figures that make the odds, and whose success table they are read on. */
function Figures({ test }: { test: Test }): ReactNode {
  const t = useT()
  const { modifiers, remarks = [] } = workingOf(useGame(), test).working
  return (
    <p className="hint">
      {modifiers.map(({ label, value }) => `${t(label)}\u00a0(${signed(value)}) · `)}
      {remarks.map(({ label, rule }) => (
        <RuleLink key={rule} rule={rule}>
          {t(label)}
        </RuleLink>
      ))}
    </p>
  )
}

export function TestOdds({ test, caption, small }: { test: Test; caption?: string; small?: boolean }): ReactNode {
  const t = useT()
  const shares = levelShares(useGame().entities, t, test)
  const bar = (
    <OddsBar small={small} shares={shares} caption={caption ?? (test.needed ? undefined : t('ind.odds.decent'))} />
  )
  if (small) return bar
  return (
    <div className="ind-odds">
      {bar}
      <Figures test={test} />
    </div>
  )
}

const blows = ['three', 'two', 'one', 'harmless', 'defended'] as const
type Blow = (typeof blows)[number]
const blowTones: Record<Blow, Tone> = { three: 'great', two: 'good', one: 'good', harmless: 'bad', defended: 'dire' }

function blowOf(event: Event): Blow | undefined {
  if (event.type === 'defended') return 'defended'
  if (event.type === 'glanced') return 'harmless'
  return event.type === 'struck' ? blows[Math.max(0, 3 - event.steps)] : undefined
}

interface Question<O extends string> {
  /** From best to worst, each worded by `ind.outcome.<name>`. */
  tones: Record<O, Tone>
  settle(event: Event): O | undefined
}

/** Runs the command itself. Nothing if it would be refused, as it is when it needs a secret sheet. */
function commandShares<O extends string>(
  { game, entities }: Table,
  t: Translator,
  { type, args }: CommandCall,
  { tones, settle }: Question<O>,
): Share[] | undefined {
  const outcomes = keysOf(tones)
  const command = game.commands[type]
  const rule = (play: Play): O => {
    command?.run(play, parse(command.args, args))
    return outcomes.at(-1) as O
  }
  return sharesOf<TerresIndecises, O>(entities, { rule, settle }, outcomes, (outcome) => ({
    label: t(`ind.outcome.${outcome}`),
    tone: tones[outcome],
  }))
}

/** IND-09, IND-46: an opposed test or a flight, as `who` sees it. */
export function ContestOdds({ call, who }: { call: CommandCall; who: string }): ReactNode {
  const t = useT()
  const shares = commandShares<'won' | 'tied' | 'lost'>(useGame(), t, call, {
    tones: { won: 'good', tied: 'plain', lost: 'dire' },
    settle(event) {
      if (event.type === 'prevails') return event.who === who ? 'won' : 'lost'
      if (event.type === 'deadlock') return 'tied'
      if (event.type === 'caught') return 'lost'
      return event.type === 'escaped' ? 'won' : undefined
    },
  })
  return <OddsBar shares={shares} />
}

/** Down to the wound if this seat knows the target; otherwise, the attacker's roll alone. */
export function BlowOdds({ call, test }: { call: CommandCall; test: Test }): ReactNode {
  const t = useT()
  const shares = commandShares(useGame(), t, call, { tones: blowTones, settle: blowOf })
  if (!shares) return <TestOdds test={test} caption={t('ind.odds.beforeDefence')} />
  return (
    <div className="ind-odds">
      <OddsBar shares={shares} caption={t('ind.odds.wounds')} />
      <Figures test={test} />
    </div>
  )
}
