import { availableParallelism } from 'node:os'
import type { Command } from 'commander'
import type { Game } from '../../engine/game.ts'
import { retell } from '../../table/narration/retell.ts'
import type { Encounter } from '../../table/simulation/encounter.ts'
import { logOfRun } from '../../table/simulation/log.ts'
import { maxRuns, simulate, usualRuns } from '../../table/simulation/simulate.ts'
import type { Summary } from '../../table/simulation/summary.ts'
import { outcomeText, simulationWording } from '../../table/simulation/wording.ts'
import { en } from '../messages/simulate-en.ts'
import { fr } from '../messages/simulate-fr.ts'
import { showProgress } from '../progress.ts'
import { reportOf } from '../simulation/report.ts'
import { encounterFrom, readScene } from '../simulation/scene.ts'
import { startWorkers } from '../simulation/workers.ts'
import type { Terminal } from '../terminal.ts'
import { type Key, refuse } from '../words.ts'

const maxWorkers = 64
/** Fighters times runs. A thread takes about as long to start and warm up as to play this many. */
const worthAWorker = 20_000

interface Options {
  runs?: number
  seed?: string
  workers?: number
  tactic?: string[]
  set?: string[]
  versus?: string
  versusTactic?: string[]
  versusSet?: string[]
  log?: number
}

/** One encounter, or two to compare. */
interface Simulation {
  game: Game
  seed: string
  encounters: Encounter[]
}

async function simulationOf(terminal: Terminal, path: string, options: Options): Promise<Simulation> {
  const { tactic = [], set = [], versus, versusTactic = [], versusSet = [] } = options
  if (path === '-' && versus === '-') refuse('simulate.twoInputs')
  const scene = await readScene(terminal, path, { seed: options.seed })
  const other = versus === undefined ? scene : await readScene(terminal, versus, scene)
  const encounters = [encounterFrom(scene, { tactics: tactic, settings: set }, [scene, other])]
  if (versus !== undefined || versusTactic.length + versusSet.length > 0) {
    const flags = { tactics: [...tactic, ...versusTactic], settings: [...set, ...versusSet] }
    encounters.push(encounterFrom(other, flags, [scene, other]))
  }
  return { game: scene.game, seed: scene.seed, encounters }
}

async function tell(terminal: Terminal, { game, seed, encounters }: Simulation, run: number): Promise<void> {
  const t = await terminal.translator()
  const logs = encounters.map((encounter) => logOfRun(game, encounter, seed, run))
  const [one, versus] = logs.map(({ winner, draw, rounds, stories }) => {
    const events = stories.flatMap((story) => story.events)
    return { game: game.id, seed, run, winner: winner ?? null, draw: draw ?? null, rounds, events }
  })
  const paragraphs = logs.flatMap((log, index) => [
    `${versus ? 'AB'[index] : ''} ${t('simulation.fight', { run })}`.trim(),
    ...log.stories.map((story) => retell(game, t, story, { arithmetic: true })),
    outcomeText(t, log),
  ])
  terminal.print({ ...one, versus }, () => paragraphs.filter(Boolean).join('\n\n'))
}

async function count(terminal: Terminal, { game, seed, encounters }: Simulation, options: Options): Promise<void> {
  const { runs = usualRuns } = options
  const work = encounters.reduce((total, { fighters }) => total + fighters.length * runs, 0)
  const threads = options.workers ?? Math.min(availableParallelism(), Math.floor(work / worthAWorker))
  const { runners, close } = startWorkers(threads > 1 ? threads : 0)
  // Ctrl+C gives the figures so far. It is heard to the end, since under npm it arrives twice.
  const stop = new AbortController()
  const interrupt = (): void => stop.abort()
  process.on('SIGINT', interrupt)
  const done = encounters.map(() => 0)
  function fight(encounter: Encounter, index: number): Promise<Summary> {
    const onProgress = (soFar: Summary): void => {
      done[index] = soFar.runs / runs
      showProgress(done.reduce((total, share) => total + share) / encounters.length)
    }
    return simulate(game, encounter, { runs, seed, runners, signal: stop.signal, onProgress })
  }
  try {
    // Side by side, so that a comparison that is stopped early has about as many fights of each.
    const summaries = await Promise.all(encounters.map(fight)).finally(() => showProgress(undefined))
    const t = await terminal.translator()
    const stopped = summaries.some((summary) => summary.runs < runs)
    const [one, versus] = summaries
    terminal.print({ ...one, stopped, versus }, () => reportOf(t, summaries as [Summary], stopped), /^[^\s.]+$/)
  } finally {
    stop.abort()
    await close()
    process.off('SIGINT', interrupt)
  }
}

export async function define(command: Command, terminal: Terminal): Promise<void> {
  terminal.catalogues.push(await simulationWording(terminal.language), { fr, en }[terminal.language])
  const t = await terminal.translator()
  const counted = (flag: string, help: string, most: number): void => {
    command.option(`${flag} <${t('simulate.value.count')}>`, help, (text) => {
      const value = /^\d+$/.test(text) ? Number(text) : 0
      return value >= 1 && value <= most ? value : refuse('simulate.count', { flag, text, most })
    })
  }
  const repeated = (flag: string, value: Key, help: Key): void => {
    command.option(`${flag} <${t(value)}>`, t(help), (text, earlier: string[] = []) => [...earlier, text])
  }

  command.argument(`<${terminal.say('value.file')}>`, t('simulate.file'))
  counted('--runs', t('simulate.runs', { usual: usualRuns, most: maxRuns }), maxRuns)
  command.option(`--seed <${terminal.say('value.seed')}>`, t('simulate.seed'))
  counted('--workers', t('simulate.workers'), maxWorkers)
  repeated('--tactic', 'simulate.value.tactic', 'simulate.tactic')
  repeated('--set', 'simulate.value.setting', 'simulate.set')
  command.option(`--versus <${terminal.say('value.file')}>`, t('simulate.versus'))
  repeated('--versus-tactic', 'simulate.value.tactic', 'simulate.versusTactic')
  repeated('--versus-set', 'simulate.value.setting', 'simulate.versusSet')
  counted('--log', t('simulate.log'), maxRuns)
  command.action(async (path: string, options: Options) => {
    const simulation = await simulationOf(terminal, path, options)
    await (options.log === undefined ? count(terminal, simulation, options) : tell(terminal, simulation, options.log))
  })
}
