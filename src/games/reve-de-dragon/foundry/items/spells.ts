import { own } from '../../../../engine/data.ts'
import { isCell, type Terrain } from '../../magic/map.ts'
import { spellList } from '../../magic/spells.ts'
import { type Path, paths, type Spell } from '../../magic/state.ts'
import { word } from '../../words.ts'
import { listed, type Mapping } from '../listed.ts'
import { fold } from '../names.ts'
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

export function ritualNamed(name: string): string | undefined {
  return own(rituals, fold(name))
}

/** Named in full, or by their initials: "O/H/N". */
export function pathsOf(item: FoundryRecord): readonly Path[] {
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
    .flatMap((name) => own(terrainNames, name.replace(/s$/, '')) ?? [])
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

/** A spell of several paths gives an entry for each or, in the pack of one path, for that one. */
export const mapSpell: Mapping = (item, { pack = '' }) => {
  const [allowed, ofPack] = [pathsOf(item), pathsIn(pack)]
  const chosen = allowed.length !== 1 && ofPack.length === 1 ? ofPack : allowed
  if (chosen.length === 0) skip('pathless', { path: item.text('draconic') })
  const { name = item.name, ...figures } = readSpell(item)
  const id = ritualNamed(name)
  // The game's rituals state neither, and a duration alone is no change to their figures.
  const { range: _range, duration: _duration, ...ofRitual } = figures
  const texts = textsOf(item, { ...spellFacts(item), ...(id && { duration: 'duree' }) })
  const parts = chosen.map((path) => {
    const shared = { name: item.say('ofPath', { name, path: word(`skill.${path}`) }), variant: path }
    const more = { id, name, ...(allowed.length > 1 && shared), ...texts }
    return listed(item, spellList, { ...(id ? ofRitual : figures), path }, more)
  })
  return { kind: 'spell', parts }
}
