import { own } from '../../../../engine/data.ts'
import { isCell, type Terrain } from '../../magic/dreamlands/map.ts'
import { spellList } from '../../magic/spells/spells.ts'
import { type Path, paths, type Spell } from '../../magic/state.ts'
import { listed, type Mapping } from '../listed.ts'
import { fold, idOfName } from '../names.ts'
import { type FoundryRecord, numberIn, skip } from '../record.ts'
import { type Facts, textsOf } from '../texts.ts'

// biome-ignore format: a table reads best in rows
const terrainNames: Record<string, Terrain> = {
  cite: 'city', sanctuaire: 'sanctuary', plaine: 'plains', pont: 'bridge', colline: 'hills', foret: 'forest',
  mont: 'mountains', desert: 'desert', fleuve: 'river', lac: 'lake', marai: 'marsh', gouffre: 'chasm',
  necropole: 'necropolis', desolation: 'wasteland',
}

const rituals = { enchantement: 'enchantment', purification: 'purification', permanence: 'permanence' }

/** The spells that several paths share. Foundry files them under any one of these. */
const sharedSpells: Record<string, readonly Path[]> = {
  'detection d aura': paths,
  'lecture d aura': paths,
  'annulation de magie': ['oniros', 'hypnos', 'narcos'],
}

const isVariable = (text: string): boolean => /variable/i.test(text)
const isResistible = (item: FoundryRecord): boolean => !/^(aucun|non|$)/.test(fold(item.text('JR')))
const isSpecial = (item: FoundryRecord): boolean => fold(item.text('caseTMR')) === 'special'
const pathsIn = (text: string): Path[] => paths.filter((path) => fold(text).includes(path))

export function terrainNamed(name: string): Terrain | undefined {
  return own(terrainNames, fold(name).replace(/s$/, ''))
}

export function ritualNamed(name: string): string | undefined {
  return own(rituals, fold(name))
}

/** Named in full, or by their initials: "O/H/N". */
function pathsOf(item: FoundryRecord): readonly Path[] {
  const text = fold(item.text('draconic'))
  const byInitials = /^[ohnt]( [ohnt])*$/.test(text) ? paths.filter((path) => text.includes(path.charAt(0))) : undefined
  return own(sharedSpells, fold(item.name)) ?? byInitials ?? pathsIn(text)
}

/** A special place is free text, such as "Sanctuaire / variable" or "Lac K3". */
function readPlace(item: FoundryRecord): Pick<Spell, 'terrains' | 'cell'> {
  const text = item.text(isSpecial(item) ? 'caseTMRspeciale' : 'caseTMR')
  const cell = text.match(/\b[A-M]\d\d?\b/g)?.find(isCell) ?? null
  const named = fold(text)
    .split(/\W+/)
    .flatMap((name) => terrainNamed(name) ?? [])
  const isOpen = !cell && (named.length === 0 || isVariable(text))
  if (isOpen && text && fold(text) !== 'variable') item.warn('spellAnywhere', { name: item.name, place: text })
  return { cell, terrains: cell || isOpen ? [] : [...new Set(named)] }
}

function readDifficulty(item: FoundryRecord): number | null {
  const text = item.text('difficulte')
  const stated = numberIn(text) ?? 0
  if (stated > 0) item.warn('signAdded', { name: item.name, value: -stated })
  return isVariable(text)
    ? null
    : (item.figure(stated > 0 ? -stated : text, item.field('difficulty'), [-30, 0]) ?? null)
}

/** The stars that end a name repeat the cost in dream threshold. */
export function readSpell(item: FoundryRecord): Partial<Spell> {
  const cost = item.text('ptreve')
  const stars = /\**$/.exec(item.name)?.[0].length ?? 0
  const isOpenCost = cost === '' || isVariable(cost)
  return {
    name: item.name.slice(0, item.name.length - stars).trim() || item.name,
    ...readPlace(item),
    difficulty: readDifficulty(item),
    cost: (isOpenCost ? undefined : item.figure(cost.replace(/\+$/, ''), item.field('cost'), [1, 1000])) ?? 1,
    variableCost: isOpenCost || cost.endsWith('+'),
    ritual: item.flag('isrituel'),
    thresholdCost: item.whole('coutseuil', item.field('thresholdCost'), [0, 100]) ?? stars,
    resistible: isResistible(item),
    ...(fold(item.name) === 'annulation de magie' && { annuls: true }),
    range: item.text('portée') || item.text('portee'),
    duration: item.text('duree'),
  }
}

export function spellFacts(item: FoundryRecord): Facts {
  return {
    target: 'cible',
    ...(isResistible(item) && { resistanceRoll: 'JR' }),
    ...(isSpecial(item) && { place: 'caseTMRspeciale' }),
  }
}

/** RDD-68: its first path and its others. Failing all else, it is of the path that its pack is named for. */
export function readPaths(item: FoundryRecord, pack = ''): Pick<Spell, 'path' | 'otherPaths'> | undefined {
  const [stated, ofPack] = [pathsOf(item), pathsIn(pack)]
  const [path, ...otherPaths] = stated.length === 0 && ofPack.length === 1 ? ofPack : stated
  return path && { path, ...(otherPaths.length > 0 && { otherPaths }) }
}

/** RDD-68: a shared spell recurs in the pack of each of its paths, and one id makes one entry of them. */
export const mapSpell: Mapping = (item, { pack }) => {
  const paths = readPaths(item, pack) ?? skip('pathless', { path: item.text('draconic') })
  const { name = item.name, ...figures } = readSpell(item)
  const ritual = ritualNamed(name)
  const id = own(sharedSpells, fold(name)) ? idOfName(name) : ritual
  // The game's rituals state neither, and a duration alone is no change to their figures.
  const { range: _range, duration: _duration, ...ofRitual } = figures
  const texts = textsOf(item, { ...spellFacts(item), ...(ritual && { duration: 'duree' }) })
  const entry = { ...(ritual ? ofRitual : figures), ...paths }
  return { kind: 'spell', parts: [listed(item, spellList, entry, { id, name, ...texts })] }
}
