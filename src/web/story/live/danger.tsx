import { type ReactNode, type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react'
import type { Content } from '../../../engine/rules/content.ts'
import type { Estimate } from '../../../engine/runs/estimate.ts'
import type { Id } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { type Runner, simulate, usualRuns } from '../../../table/simulation/simulate.ts'
import type { Summary } from '../../../table/simulation/summary.ts'
import { encounterAgainst } from '../../../table/story/danger.ts'
import { reasonOf } from '../../core/notices.ts'
import { loadRules } from '../../core/rules.ts'
import { useTable } from '../../core/table.ts'
import { startWorker } from '../../simulator/workers.ts'
import { type Translator, useT } from '../words.ts'

/** Fought on the page itself, since a worker takes a moment to start. */
const firstRuns = 12
const redrawMs = 300
const maxRemembered = 50

/** One for all encounters, kept while the GM goes from the page to a fight and back. */
let worker: Runner | undefined
const simulated = new WeakMap<Content, Map<string, Summary>>()

/** The simulations that have ended since the campaign's lists last changed, by their fighters and settings. */
function finishedWith(content: Content): Map<string, Summary> {
  const finished = simulated.get(content) ?? new Map()
  simulated.set(content, finished)
  return finished
}

function chanceOf(t: Translator, { value, low, high }: Estimate): string {
  const margin = Math.ceil(Math.max(value - low, high - value) * 100)
  // « 92 % ± 28 » would pass 100.
  return margin > 5
    ? t('story.danger.rough', { low: Math.floor(low * 100), high })
    : t('story.danger.sampled', { value, margin })
}

function Figures({ summary: { sides, fighters, certain, runs } }: { summary: Summary }): ReactNode {
  const t = useT()
  const party = sides.find(({ side }) => side === 'party')
  if (!party) return null
  // A victory that leaves half of the party on the ground is no easy one.
  const members = fighters.filter(({ side }) => side === 'party')
  const isCostly = members.reduce((sum, { down }) => sum + down.value, 0) >= members.length / 2
  const tone =
    party.value < 0.5 || party.death.value > 0.3
      ? 'dire'
      : party.value < 0.85 || party.death.value > 0.05 || isCostly
        ? 'bad'
        : 'good'
  return (
    <>
      <b className={`toned ${tone}`}>{t(`story.danger.${tone}`)}</b>
      {certain ? (
        <span>{t('story.danger.certain', { wins: party.value === 1, dies: party.death.value === 1 })}</span>
      ) : (
        <span title={t('story.danger.runs', { runs })}>
          {t('story.danger', { wins: chanceOf(t, party), death: chanceOf(t, party.death) })}
        </span>
      )}
    </>
  )
}

function useIsInView(element: RefObject<HTMLElement | null>): boolean {
  const [isInView, setInView] = useState(false)
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting === true))
    if (element.current) observer.observe(element.current)
    return () => observer.disconnect()
  }, [element])
  return isInView
}

/** The simulator's answer in a line. It works only while it is in view: a chapter may hold twenty encounters. */
export function Danger({ party, foes }: { party: Id[]; foes: object[] }): ReactNode {
  const t = useT()
  const table = useTable()
  const line = useRef<HTMLParagraphElement>(null)
  const isInView = useIsInView(line)
  const [result, setResult] = useState<{ key: string; summary?: Summary; failure?: Label }>()
  const key = JSON.stringify([party.map(table.character), foes, table.settings])
  const finished = finishedWith(table.content)

  const weigh = useEffectEvent(async (key: string, signal: AbortSignal) => {
    const game = await loadRules(table.game.id)
    const encounter = encounterAgainst(game, table.entities, party, foes)
    worker ??= startWorker().runner
    const first = await simulate(game, encounter, { runs: firstRuns, signal })
    if (signal.aborted) return
    setResult({ key, summary: first })
    let shownAt = performance.now()
    function onProgress(summary: Summary): void {
      if (summary.runs <= firstRuns || performance.now() - shownAt < redrawMs) return
      shownAt = performance.now()
      setResult({ key, summary })
    }
    const summary = await simulate(game, encounter, { runs: usualRuns, runners: [worker], signal, onProgress })
    if (signal.aborted) return
    if (finished.size >= maxRemembered) finished.clear()
    finished.set(key, summary)
    setResult({ key, summary })
  })

  useEffect(() => {
    if (!isInView || finished.has(key)) return
    const controller = new AbortController()
    weigh(key, controller.signal).catch((thrown) => setResult({ key, failure: reasonOf(thrown) }))
    return () => controller.abort()
  }, [key, finished, isInView])

  const current = result?.key === key ? result : undefined
  const summary = finished.get(key) ?? current?.summary
  return (
    <p ref={line} className="danger-line">
      {summary ? (
        <Figures summary={summary} />
      ) : (
        <span className="hint">{t(current?.failure ?? 'story.danger.wait')}</span>
      )}
    </p>
  )
}
