import { type ReactNode, useMemo, useState } from 'react'
import { clamp } from '../../engine/data.ts'
import { narrate } from '../../table/narration/narrate.ts'
import { logOfRun } from '../../table/simulation/log.ts'
import { outcomeText } from '../../table/simulation/wording.ts'
import { useRules } from '../core/rules.ts'
import { Button } from '../parts/button.tsx'
import { Card } from '../parts/card.tsx'
import { Dialog } from '../parts/dialog.tsx'
import { NumberInput } from '../parts/forms/inputs.tsx'
import type { Result } from './trial.ts'
import { useT } from './words.ts'

/** Cards drawn at a time: a fight that drags on has thousands. */
const page = 120

function Fight({ encounter, summary: { seed }, run }: Result & { run: number }): ReactNode {
  const t = useT()
  const game = useRules()
  const [shown, setShown] = useState(page)
  const log = useMemo(() => logOfRun(game, encounter, seed, run), [game, encounter, seed, run])
  const cards = useMemo(
    () => log.stories.slice(0, shown).map((story, key) => ({ key, card: <Card sections={narrate(game, t, story)} /> })),
    [game, t, log, shown],
  )
  return (
    <>
      <p className="lead" role="status">
        {outcomeText(t, log)}
      </p>
      <div className="simulator-log">
        {cards.map(({ key, card }) => (
          <article key={key} className="entry action">
            {card}
          </article>
        ))}
      </div>
      {log.stories.length > shown && <Button onClick={() => setShown(shown + page)}>{t('simulator.more')}</Button>}
    </>
  )
}

/** Any fight of a simulation, told as the table's log would. */
export function FightLog({ first, ...result }: Result & { first: number }): ReactNode {
  const t = useT()
  const [typed, setTyped] = useState<number | undefined>(first)
  const { runs, certain } = result.summary
  const run = clamp(Math.round(typed ?? first), 1, runs)
  return (
    <Dialog
      title={t('simulation.fight', { run })}
      aside={
        !certain && (
          <NumberInput unlabelled label={t('simulator.run')} min={1} max={runs} value={typed} onChange={setTyped} />
        )
      }
    >
      <Fight key={run} {...result} run={run} />
    </Dialog>
  )
}
