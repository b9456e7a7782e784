// RDD-75, RDD-76: a turn of a possession or of a grapple.
import { type ReactNode, useState } from 'react'
import type { Tone } from '../../../../engine/game.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { struggleCommands } from '../../../../games/reve-de-dragon/commands/fight/struggles.ts'
import type { Event } from '../../../../games/reve-de-dragon/events.ts'
import { freeDifficulties } from '../../../../games/reve-de-dragon/fight/blows/difficulty.ts'
import { type Grab, grappleCheck, holdMoves } from '../../../../games/reve-de-dragon/fight/struggles/grapple.ts'
import { assaultCheck } from '../../../../games/reve-de-dragon/fight/struggles/possession.ts'
import { holdOf, possessionOf } from '../../../../games/reve-de-dragon/fight/struggles/struggles.ts'
import type { ReveDeDragon } from '../../../../games/reve-de-dragon/types.ts'
import { useIsNarrow } from '../../../core/browser/preferences.ts'
import { playing, type Share, sharesOf } from '../../../core/odds.ts'
import { Button } from '../../../parts/button.tsx'
import { Choices, Flag, NumberInput } from '../../../parts/forms/inputs.tsx'
import { Fold } from '../../../parts/layout.tsx'
import { OddsBar } from '../../../parts/odds/odds-bar.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { CheckOdds } from '../checks/odds.tsx'
import { type Args, type Table, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'
import type { Acting } from './attack.tsx'
import { intentionText } from './intention.ts'

type Kind = 'grapple' | 'possess' | 'conjure'

const verdicts = ['scored', 'withstood', 'missed'] as const
type Verdict = (typeof verdicts)[number]

const tones: Record<Verdict, Tone> = { scored: 'good', withstood: 'bad', missed: 'dire' }

// biome-ignore format: a table reads best in rows
const verdictByEvent: Partial<Record<Event['type'], Verdict>> = {
  countMoved: 'scored', gripGained: 'scored', gripLoosened: 'scored',
  withstood: 'withstood', untouched: 'withstood', missed: 'missed',
}

/** Nothing, if this seat may not see the other's sheet. */
function sharesOfAttack({ entities }: Table, t: Translator, type: Kind, args: Args[Kind]): Share[] | undefined {
  const rule = playing<ReveDeDragon, typeof struggleCommands, Verdict>(struggleCommands, { type, args }, 'missed')
  const describe = (verdict: Verdict) => ({
    label: t(verdict === 'withstood' ? 'event.withstood' : `rdd.verdict.${verdict}`),
    tone: tones[verdict],
  })
  return sharesOf(entities, { rule, settle: (event) => verdictByEvent[event.type] }, verdicts, describe)
}

const difficultyChoices = freeDifficulties.map((value) => ({ value, label: signed(value) }))

export function Struggle({ fight, fighter, character, kind }: Acting & { kind: Kind }): ReactNode {
  const t = useT()
  const table = useGame()
  const isNarrow = useIsNarrow()
  const who = fighter.id
  const [order, setOrder] = useState<Grab>({ difficulty: fighter.difficulty, circumstances: 0, size: 0, morale: false })
  const set = (changes: Partial<Grab>): void => setOrder({ ...order, ...changes })
  const isGrapple = kind === 'grapple'
  const surprise = table.characterView(fighter.intention.target)?.look.surprise ?? 'none'
  const check = (isGrapple ? grappleCheck : assaultCheck)(character, surprise, order, table.clock.now)
  const args = isGrapple ? { who, ...order } : { who, difficulty: order.difficulty, circumstances: order.circumstances }
  const shares = table.character(fighter.intention.target) && sharesOfAttack(table, t, kind, args)
  const isBreaking = isGrapple && holdOf(fight, who)?.victim === who
  const difficulty = {
    label: t('modifier.freeDifficulty'),
    value: order.difficulty,
    onChange: (value = 0): void => set({ difficulty: value }),
  }
  const adjustment = (field: 'circumstances' | 'size') => ({
    ...{ signed: true, min: -30, max: 30, value: order[field] },
    onChange: (value = 0): void => set({ [field]: value }),
  })

  return (
    <section className="panel stack rdd-attack">
      <h3>{`${character.name} · ${intentionText(table, t, fighter)}`}</h3>
      <p className="hint">
        <RuleLink rule={isGrapple ? 'RDD-76' : 'RDD-75'}>
          {isGrapple
            ? t('rdd.grapple.help')
            : t('rdd.possession.help', { count: possessionOf(fight, who)?.count ?? 0 })}
        </RuleLink>
      </p>
      {isNarrow ? (
        <NumberInput {...difficulty} signed min={-10} max={0} />
      ) : (
        <Choices {...difficulty} options={difficultyChoices} />
      )}
      <CheckOdds
        small={isNarrow || shares !== undefined}
        check={check}
        morale={order.morale}
        caption={t(shares ? 'rdd.beforeDefence' : 'rdd.defenceUnknown')}
      />
      <OddsBar shares={shares} caption={t('rdd.toScore')} />
      <div className="row">
        <Button look="primary" shortcut="A" onClick={() => table.send(kind, args)}>
          {t(isBreaking ? 'rdd.breakFree' : `rdd.intention.${kind}`)}
        </Button>
        <Button look="quiet" shortcut="P" onClick={() => table.send('pass', { who })}>
          {t('rdd.pass')}
        </Button>
      </div>
      <Fold title={t(check.open ? 'rdd.attack.more' : 'modifier.circumstances')}>
        <div className="fields">
          <NumberInput label={t('modifier.circumstances')} {...adjustment('circumstances')} />
          {isGrapple && table.isGm && <NumberInput label={t('modifier.bulk')} {...adjustment('size')} />}
          {check.open && character.kind === 'person' && (
            <Flag
              label={t(character.morale > 0 ? 'stake.morale' : 'stake.despair')}
              value={order.morale}
              onChange={(morale) => set({ morale })}
            />
          )}
        </div>
      </Fold>
    </section>
  )
}

/** Phase 7, for whoever has a full hold. */
export function HoldTurn({ fighter, character }: Acting): ReactNode {
  const t = useT()
  const table = useGame()
  const who = fighter.id
  return (
    <section className="panel stack">
      <h3>{`${character.name} · ${intentionText(table, t, fighter)}`}</h3>
      <p className="hint">
        <RuleLink rule="RDD-76">{t('rdd.hold.help')}</RuleLink>
      </p>
      <div className="row">
        {holdMoves.map((move) => (
          <Button key={move} onClick={() => table.send('useHold', { who, move })}>
            {t(`rdd.hold.${move}`)}
          </Button>
        ))}
        <Button look="quiet" shortcut="P" onClick={() => table.send('pass', { who })}>
          {t('rdd.hold.keep')}
        </Button>
      </div>
    </section>
  )
}
