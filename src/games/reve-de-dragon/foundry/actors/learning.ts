import { paths } from '../../magic/state.ts'
import { characteristics } from '../../sheet/characteristics.ts'
import type { Person } from '../../sheet/sheet.ts'
import { type Skill, skills } from '../../sheet/skills.ts'
import { word } from '../../words.ts'
import { ownSkillEntry } from '../items/skills.ts'
import { idOfName, scoreKeys, skillNamed, withoutSpeciality } from '../names.ts'
import { counts, type FoundryRecord, levels, numberIn } from '../record.ts'

type Learning = Pick<Person, 'xp' | 'archetype' | 'spellXp' | 'ownSkills'> & { skills: Partial<Person['skills']> }

const levelOf = (item: FoundryRecord): number => numberIn(item.at('niveau')) ?? -100

function masteryOf(item: FoundryRecord, base: number): { level: number | undefined; xp: number; archetype: number } {
  return {
    level: item.whole('niveau', item.field('level'), [base, 50]),
    xp: item.whole('xp', item.field('xp'), counts) ?? 0,
    archetype: item.whole('niveau_archetype', item.field('archetype'), levels) ?? 0,
  }
}

function note(item: FoundryRecord): void {
  item.reading.notes.push(item.say('line', { what: item.name, value: item.text('niveau') || '?' }))
}

function learn(learning: Learning, id: Skill, item: FoundryRecord): void {
  const { level = skills[id].base, xp, archetype } = masteryOf(item, skills[id].base)
  const forSpells = item.whole('xp_sort', item.field('spellXp'), counts)
  const path = paths.find((each) => each === id)
  learning.skills[id] = level
  if (xp) learning.xp[id] = xp
  if (archetype) learning.archetype[id] = archetype
  if (forSpells && path) learning.spellXp[path] = forSpells
  else if (forSpells) item.warn('spellXp', { name: item.name, points: forSpells })
  if (withoutSpeciality(item.name) !== item.name) note(item)
}

/** Of two skills with the same name, or two specialities of one, the sheet takes the better and the notes the other. */
export function readLearning(actor: FoundryRecord, items: readonly FoundryRecord[]): Learning {
  const learning: Learning = { skills: {}, ownSkills: {}, xp: {}, archetype: {}, spellXp: {} }
  for (const id of characteristics) {
    const what = { list: [word(`score.${id}`), word('field.xp')] }
    const points = actor.whole(`carac.${scoreKeys[id]}.xp`, what, counts)
    if (points) learning.xp[id] = points
  }
  const { needs } = actor.reading
  for (const item of items.toSorted((a, b) => levelOf(b) - levelOf(a))) {
    const id = skillNamed(item.name)
    if (id && !(id in learning.skills)) learn(learning, id, item)
    else if (!id && needs) {
      needs.push(ownSkillEntry(item))
      learning.ownSkills[idOfName(item.name)] ??= masteryOf(item, -50)
    } else if (!id || levelOf(item) !== skills[id].base) {
      item.warn(id ? 'skillTwice' : 'skillUnknown', { name: item.name, level: item.text('niveau') || '?' })
      note(item)
    }
  }
  if (items.length === 0) actor.warn('noSkills')
  return learning
}
