import './style.css'
import { Columns2, RotateCw, Square, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Plan } from '../../table/simulation/encounter.ts'
import { usualRuns } from '../../table/simulation/simulate.ts'
import { withWords } from '../core/more-words.tsx'
import { useRules } from '../core/rules.ts'
import { useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { Dialog } from '../parts/dialog.tsx'
import { Choices, Select, TextInput } from '../parts/forms/inputs.tsx'
import { Block } from '../parts/layout.tsx'
import { PlanForm } from './plan-form.tsx'
import { letters, Results } from './results.tsx'
import { type Trial, useTrial } from './trial.ts'
import { useT, words } from './words.ts'
import { useWorkers } from './workers.ts'

const runCounts = [500, usualRuns, 10_000, 50_000, 1_000_000]

function Status({ trials, runs, restart }: { trials: Trial[]; runs: number; restart(): void }): ReactNode {
  const t = useT()
  const isRunning = trials.some((trial) => trial.isRunning)
  const summaries = trials.flatMap(({ result, isStale }) => (result && !isStale ? result.summary : []))
  const done = summaries.reduce((total, summary) => total + summary.runs, 0)
  const isStopped = summaries.some((summary) => summary.runs < runs)
  const counts = new Set(summaries.map(({ runs, seed }) => t('simulation.fought', { runs, seed })))
  const fought = [...counts].map((text, index) => (counts.size > 1 ? `${letters[index]} · ${text}` : text))
  const told = summaries.every(({ certain }) => certain)
    ? summaries.slice(0, 1).map(() => t('simulation.certain'))
    : [...(isStopped ? [t('simulation.stopped')] : []), ...fought, t('simulation.intervals')]

  function stop(): void {
    for (const trial of trials) trial.stop()
  }

  return (
    <div className="simulator-status">
      <p role="status" className="hint">
        {isRunning ? t('simulator.running') : told.join(' ')}
      </p>
      {isRunning && <progress aria-label={t('simulator.running')} value={done} max={runs * trials.length} />}
      {(isRunning || isStopped) && (
        <Button small icon={isRunning ? Square : RotateCw} onClick={isRunning ? stop : restart}>
          {t(isRunning ? 'simulator.stop' : 'simulator.restart')}
        </Button>
      )}
    </div>
  )
}

function SimulatorDialog({ sides }: Pick<Plan, 'sides'>): ReactNode {
  const t = useT()
  const table = useTable()
  // As the table stood when this opened: what is said or rolled meanwhile must not start it all again.
  const game = useRules()
  const [{ entities }] = useState(table)
  const [plans, setPlans] = useState<Plan[]>([{ sides }])
  const [edited, setEdited] = useState(0)
  const [runs, setRuns] = useState(usualRuns)
  const [seed, setSeed] = useState('1')
  const [attempt, setAttempt] = useState(0)
  const conditions = { game, entities, runners: useWorkers(), runs, seed, attempt }
  const trials = [useTrial(plans[0], conditions), useTrial(plans[1], conditions)].slice(0, plans.length)
  const plan = plans[edited] as Plan
  const isComparing = plans.length > 1

  function toggleComparison(): void {
    setPlans(isComparing ? plans.slice(0, 1) : [plan, plan])
    setEdited(isComparing ? 0 : 1)
  }

  return (
    <Dialog wide title={t('simulator.title')}>
      <div className="simulator">
        <div className="stack">
          <Status trials={trials} runs={runs} restart={() => setAttempt(attempt + 1)} />
          <Results trials={trials} />
        </div>
        <Block
          title={t('simulator.plan')}
          className="simulator-plan"
          aside={
            <Button small look="quiet" icon={isComparing ? X : Columns2} onClick={toggleComparison}>
              {t(isComparing ? 'simulator.stopComparing' : 'simulator.compare')}
            </Button>
          }
        >
          {isComparing && (
            <Choices
              unlabelled
              label={t('simulator.edited')}
              options={letters.map((letter, value) => ({ value, label: t('simulator.variant', { letter }) }))}
              value={edited}
              onChange={setEdited}
            />
          )}
          <PlanForm entities={entities} plan={plan} onChange={(changed) => setPlans(plans.with(edited, changed))} />
          <div className="simulator-pair">
            <Select
              label={t('simulator.runs')}
              options={runCounts.map((value) => ({ value, label: value.toLocaleString(t.language) }))}
              value={runs}
              onChange={setRuns}
            />
            <TextInput label={t('simulator.seed')} maxLength={40} value={seed} onChange={setSeed} />
          </div>
          <p className="hint">{t('simulator.harmless')}</p>
        </Block>
      </div>
    </Dialog>
  )
}

export const Simulator = withWords(SimulatorDialog, words)
