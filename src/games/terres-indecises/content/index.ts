import type { ContentList } from '../../../engine/rules/content.ts'
import { characteristics, skills } from './abilities.ts'
import { armours, locationDie } from './armour.ts'
import { creatures } from './creatures.ts'
import { everydayGoods } from './goods.ts'
import { potions, spells } from './magic.ts'
import { matrix } from './matrix.ts'
import { aptitudes, races } from './peoples.ts'
import { levelRows, scales } from './success-table.ts'
import { weapons } from './weapons.ts'

export const content: readonly ContentList[] = [
  ...[scales, levelRows, matrix, locationDie],
  ...[characteristics, skills, races, aptitudes],
  ...[weapons, armours, spells, potions, everydayGoods, creatures],
]
