import { own } from '../../../../engine/data.ts'
import type { MappedEntry } from '../../../../engine/formats/foundry.ts'
import { skillList } from '../../sheet/own-skills.ts'
import type { Family } from '../../sheet/skills.ts'
import { listed, type Mapping } from '../listed.ts'
import { idOfName, scoreNamed, skillNamed } from '../names.ts'
import { type FoundryRecord, skip } from '../record.ts'
import { textsOf } from '../texts.ts'

// biome-ignore format: a table reads best in rows
const familyNames: Record<string, Family> = {
  generale: 'general', melee: 'melee', tir: 'missile', lancer: 'throw', particuliere: 'particular',
  specialisee: 'specialised', connaissance: 'knowledge', draconic: 'draconic',
}

/** RDD-09: one that the game lacks, for the list of the GM's own. */
export function ownSkillEntry(item: FoundryRecord): MappedEntry {
  const figures = { family: own(familyNames, item.text('categorie')), score: scoreNamed(item.text('defaut_carac')) }
  return listed(item, skillList, figures, { id: idOfName(item.name), ...textsOf(item) })
}

export const mapSkill: Mapping = (item) =>
  skillNamed(item.name) ? skip('gameSkill') : { kind: 'skill', parts: [ownSkillEntry(item)] }
