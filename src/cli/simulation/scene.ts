import { isRecord, own } from '../../engine/data.ts'
import type { Game } from '../../engine/game.ts'
import { gameOfScene } from '../../table/files/scene.ts'
import { type Encounter, encounterOf } from '../../table/simulation/encounter.ts'
import { castOfScene, type SceneCast } from '../../table/simulation/scene.ts'
import { withPlainMinus } from '../dice-options.ts'
import { wordedGame } from '../games.ts'
import type { Terminal } from '../terminal.ts'
import { refuse } from '../words.ts'
import { withYaml } from '../yaml.ts'

export interface SceneFile extends SceneCast {
  game: Game
  seed: string
}

/** Reads a scene, which must be for `game` if one is given. A refusal names the file and the line. */
export function readScene(
  terminal: Terminal,
  path: string,
  wanted: { seed: string | undefined; game?: Game },
): Promise<SceneFile> {
  return withYaml(path, terminal, async (value) => {
    const game = wanted.game ?? (await wordedGame(gameOfScene(value), terminal))
    const drawn = crypto.getRandomValues(new Uint32Array(1))[0]
    const seed = wanted.seed ?? String((isRecord(value) ? value.seed : undefined) ?? drawn)
    const cast = castOfScene(game, value, seed)
    encounterOf(game, cast.entities, cast)
    return { game, seed, ...cast }
  })
}

function split(text: string): [name: string | undefined, value: string] {
  const at = text.lastIndexOf('=')
  return [at < 0 ? undefined : text.slice(0, at), text.slice(at + 1)]
}

/** Each is `tactic`, `side=tactic` or `character=tactic`. The last that bears on a fighter holds. */
function tacticsFrom(
  { game, sides }: SceneFile,
  given: readonly string[],
  others: readonly SceneFile[],
): Record<string, string> {
  const { names } = game.tactics
  const everyone = Object.values(sides).flat()
  const known = new Set(others.flatMap(({ sides }) => [...Object.keys(sides), ...Object.values(sides).flat()]))
  const pairs = given.map(split).flatMap(([who, name]) => {
    if (!names.includes(name)) refuse('simulate.tactic', { name, known: names.join(', ') })
    if (who !== undefined && !known.has(who)) refuse('simulate.who', { who, known: [...known].join(', ') })
    return (who === undefined ? everyone : (own(sides, who) ?? [who])).map((id) => [id, name])
  })
  return Object.fromEntries(pairs)
}

function settingsFrom({ settings }: Game, given: readonly string[]): Record<string, unknown> {
  const pairs = given.map((text) => {
    const [name, value] = split(text)
    const setting = own(settings, name) ?? refuse('simulate.setting', { text, known: Object.keys(settings).join(', ') })
    if ('choices' in setting) return [name, value]
    if ('min' in setting) return [name, value.trim() === '' ? value : Number(withPlainMinus(value))]
    return [name, own({ true: true, false: false }, value) ?? value]
  })
  return Object.fromEntries(pairs)
}

/** The scene's fight, as the flags change it. A tactic may name someone who is only in one of `scenes`. */
export function encounterFrom(
  scene: SceneFile,
  flags: { tactics: readonly string[]; settings: readonly string[] },
  scenes: readonly SceneFile[],
): Encounter {
  const { game, entities, sides } = scene
  const [tactics, settings] = [tacticsFrom(scene, flags.tactics, scenes), settingsFrom(game, flags.settings)]
  return encounterOf(game, entities, { sides, tactics, settings })
}
