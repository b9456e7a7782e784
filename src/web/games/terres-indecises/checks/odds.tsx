import type { ReactNode } from 'react'
import type { ArgsOf, CallOf, Tone } from '../../../../engine/game.ts'
import type { OddsQuery } from '../../../../engine/runs/odds.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { rollTest, type Test } from '../../../../games/terres-indecises/checks/checks.ts'
import {
  type Reading,
  rankLabel,
  rankOf,
  successLevelOf,
  successLevels,
} from '../../../../games/terres-indecises/checks/success.ts'
import { workingOf } from '../../../../games/terres-indecises/checks/working.ts'
import { commands } from '../../../../games/terres-indecises/commands/index.ts'
import type { Event } from '../../../../games/terres-indecises/events.ts'
import { defenceQuery } from '../../../../games/terres-indecises/fight/odds.ts'
import type { Play, TerresIndecises } from '../../../../games/terres-indecises/types.ts'
import { playing } from '../../../core/odds.ts'
import type { OptionProps } from '../../../core/screens.ts'
import { OddsBar } from '../../../parts/odds/odds-bar.tsx'
import { useShares } from '../../../parts/odds/use-odds.ts'
import { RuleLink } from '../../../parts/rule.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'

/** Where no rank is needed, the odds are summed up from "Correct, mais sans plus". */
const DECENT = 3

/** The figures that make the odds, and whose success table they are read on. */
export function Figures({ test }: { test: Test }): ReactNode {
  const t = useT()
  const table = useGame()
  const { modifiers, remarks = [] } = workingOf(table, table.character(test.by), test)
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
  const { needed = DECENT } = test
  const toneOf = (rank: number): Tone => (rank >= needed ? (rank > 4 ? 'great' : 'good') : rank > 0 ? 'bad' : 'dire')
  const rule = (play: Play): Reading => successLevelOf(rankOf(rollTest(play, test)))
  const shares = useShares(test, { rule }, successLevels.toReversed(), (level) => ({
    label: t(`grade.${level}`),
    tone: toneOf(rankOf(level)),
  }))
  const aim = test.needed ? t('ind.odds.needed', { needed: rankLabel(needed) }) : t('ind.odds.decent')
  const bar = <OddsBar small={small} shares={shares} caption={caption ?? (small && test.needed ? undefined : aim)} />
  if (small) return bar
  return (
    <div className="ind-odds">
      {bar}
      <Figures test={test} />
    </div>
  )
}

const contest = { won: 'good', tied: 'plain', lost: 'dire' } as const

/** IND-09, IND-46: an opposed test or a flight, as `who` sees it. Nothing if it needs a secret sheet. */
export function ContestOdds({ call, who }: { call: CallOf<ArgsOf<typeof commands>>; who: string }): ReactNode {
  const t = useT()
  const query: OddsQuery<TerresIndecises, keyof typeof contest> = {
    rule: playing(commands, call, 'lost'),
    settle(event) {
      if (event.type === 'prevails') return event.who === who ? 'won' : 'lost'
      if (event.type === 'deadlock') return 'tied'
      if (event.type === 'caught') return 'lost'
      return event.type === 'escaped' ? 'won' : undefined
    },
  }
  const shares = useShares(call, query, ['won', 'tied', 'lost'], (outcome) => ({
    label: t(`ind.outcome.${outcome}`),
    tone: contest[outcome],
  }))
  return <OddsBar shares={shares} />
}

function DefenceOdds({ level, bonus, defenceRoll }: { level: number; bonus: number; defenceRoll: Test }): ReactNode {
  const t = useT()
  const shares = useShares(
    [level, bonus, defenceRoll],
    defenceQuery(level, bonus, defenceRoll),
    ['fended', 'hit'],
    (outcome) =>
      outcome === 'hit' ? { label: t('event.hit'), tone: 'dire' } : { label: t('ind.outcome.defended'), tone: 'good' },
  )
  return <OddsBar small shares={shares} caption={t('ind.odds.fends')} />
}

/** A defence is weighed against the attack if this seat knows its figures; any other option, by its own roll. */
export function OptionOdds({ prompt, option }: OptionProps): ReactNode {
  const t = useT()
  const { pendings } = useGame()
  const test = option.detail as Test | undefined
  if (!test) return null
  if (prompt.for !== 'defence') return <TestOdds small test={test} />
  const pending = pendings.find(({ prompts }) => prompts.some((each) => each === prompt))
  const attack = (pending?.events as Event[] | undefined)?.findLast((event) => event.type === 'attacks')
  if (attack?.level === undefined) return <TestOdds small test={test} caption={t('ind.odds.unknownAttack')} />
  return <DefenceOdds level={attack.level} bonus={attack.bonus} defenceRoll={test} />
}
