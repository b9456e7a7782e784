import { best, own } from '../../../../engine/data.ts'
import { isCell } from '../../magic/map.ts'
import { spellList } from '../../magic/spells.ts'
import type { Path } from '../../magic/state.ts'
import type { Person } from '../../sheet/sheet.ts'
import { word } from '../../words.ts'
import { markKindOf, readMark } from '../items/marks.ts'
import { pathsOf, readSpell, ritualNamed, spellFacts } from '../items/spells.ts'
import { addWithId, counts, type FoundryRecord, type Inventory } from '../record.ts'
import { effectOf } from '../texts.ts'

type Levels = Partial<Person['skills']>

/** As `A1:2,B3:1`. */
function readBonuses(item: FoundryRecord): Record<string, number> {
  const given = item.at('bonuscase')
  const pairs = (typeof given === 'string' ? given : '').split(',').filter((pair) => pair.trim() !== '')
  const bonuses: Record<string, number> = {}
  for (const pair of pairs.slice(0, 200)) {
    const [cell = '', bonus] = pair.split(':').map((part) => part.trim())
    const value = isCell(cell) ? item.figure(bonus, item.field('bonuses'), [0, 1000]) : undefined
    if (!isCell(cell)) item.warn('unreadable', { what: item.field('bonuses'), value: pair.slice(0, 40) })
    if (value) bonuses[cell] = value
  }
  return bonuses
}

/** A spell has one path on a sheet: of several, the one that the caster knows best. */
function choosePath(item: FoundryRecord, levels: Levels): Path | undefined {
  const allowed = pathsOf(item)
  const path = best(allowed, (each) => levels[each] ?? -11)
  if (!path) item.warn('spellPathless', { name: item.name, path: item.text('draconic') })
  else if (allowed.length > 1) item.warn('pathChosen', { name: item.name, path: word(`skill.${path}`) })
  return path
}

/** The three rituals of the potions are the game's own, with the file's text; any other keeps the file's figures. */
function readSpells(inventory: Inventory, levels: Levels): Record<string, object> {
  const spells: Record<string, object> = {}
  const items = inventory.take('sort')
  for (const item of items) {
    const ritual = ritualNamed(item.name)
    const effect = effectOf(item, spellFacts(item))
    const bonuses = readBonuses(item)
    if (ritual && !own(spells, ritual)) {
      spells[ritual] = { own: effect ? { ...spellList.entries[ritual], name: item.name, effect } : null, bonuses }
      continue
    }
    const path = choosePath(item, levels)
    if (path) addWithId(spells, 'spell', { own: { ...readSpell(item), path, effect }, bonuses })
    else item.reading.notes.push(`${item.name}\n${effect}`.trim())
  }
  return spells
}

function readCell(actor: FoundryRecord): string | null {
  const value = actor.text('reve.tmrpos.coord')
  if (value && !isCell(value)) actor.warn('unreadable', { what: word('field.halfDream'), value })
  // A sheet is sent to its player, who must not learn a hidden position.
  if (actor.flag('reve.tmrpos.cache')) actor.warn('hiddenCell', { cell: value })
  return isCell(value) && !actor.flag('reve.tmrpos.cache') ? value : null
}

export function readMagic(actor: FoundryRecord, inventory: Inventory, levels: Levels): object {
  const marks: Record<string, object> = {}
  for (const item of inventory.take((each) => markKindOf(each) !== undefined)) {
    addWithId(marks, 'mark', { kind: markKindOf(item), ...readMark(item), effect: effectOf(item) })
  }
  return {
    spells: readSpells(inventory, levels),
    marks,
    halfDream: {
      cell: readCell(actor),
      repression: actor.whole('reve.refoulement.value', word('field.repression'), counts),
    },
  }
}
