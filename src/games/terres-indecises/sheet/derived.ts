import { clamp } from '../../../engine/data.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import type { Suffix } from '../../../engine/words/label.ts'
import { destinyOf, maxDestinyOf } from '../checks/destiny.ts'
import { characteristics, skills } from '../content/abilities.ts'
import { armours } from '../content/armour.ts'
import { potions, spells } from '../content/magic.ts'
import { aptitudes, races } from '../content/peoples.ts'
import { weapons } from '../content/weapons.ts'
import { attackLevel } from '../fight/rolls.ts'
import { armourPenalty } from '../gear/armour.ts'
import { fists, loadedOf, maxShots, weaponNamed } from '../gear/arms.ts'
import { settle } from '../health/health.ts'
import type { Context, Play } from '../types.ts'
import { type Key, wordFor } from '../words.ts'
import { actionPointsOf } from './aptitudes.ts'
import { levelOf } from './levels.ts'
import type { Character } from './sheet.ts'

export const fightFigures = ['actionPoints', 'initiative', 'melee', 'shooting', 'dodge'] as const

export function derived(character: Character, context: Context): Record<Suffix<Key, 'derived'>, number> {
  const level = (characteristic: string, skill?: string): number =>
    levelOf(context, character, { characteristic, skill })
  return {
    destiny: maxDestinyOf(context, character),
    actionPoints: actionPointsOf(context, character),
    armourPenalty: armourPenalty(context, character.armour),
    initiative: level('initiative'),
    melee: attackLevel(context, character, fists),
    shooting: level('deftness', 'shooting'),
    dodge: level('deftness', 'dodge'),
    vitality: level('vitality'),
  }
}

/** A sheet from another campaign may name entries that this one lacks. It keeps them, to no effect. */
function reportUnknown(play: Play, character: Character): void {
  const named: [ContentList, (string | null | undefined)[]][] = [
    [races, [character.race]],
    [aptitudes, character.aptitudes],
    [characteristics, Object.keys(character.characteristics)],
    [skills, Object.keys(character.skills)],
    [spells, character.spells],
    [armours, [...Object.values(character.armour), ...Object.values(character.belongings).map(({ armour }) => armour)]],
    [weapons, Object.values(character.weapons).map(({ kind }) => kind)],
    [potions, Object.values(character.belongings).map(({ potion }) => potion)],
  ]
  for (const [list, ids] of named) {
    for (const id of new Set(ids)) {
      if (id && !list.get(play, id))
        play.report({ type: 'unknownOnSheet', who: character.id, list: wordFor('content', list.kind), entry: id })
    }
  }
}

/** Puts a sheet in order after an outside change. */
export function settleSheet(play: Play, character: Character): void {
  reportUnknown(play, character)
  character.destiny = Math.min(destinyOf(play, character), maxDestinyOf(play, character))
  if (!weaponNamed(character, character.wielded)) character.wielded = null
  for (const weapon of Object.values(character.weapons)) {
    if (!weapons.get(play, weapon.kind)) continue
    // IND-31
    weapon.capacity = clamp(maxShots(play, weapon), 1, weapon.capacity)
    if (loadedOf(weapon) > weapon.capacity) weapon.loaded = weapon.capacity
  }
  settle(play, character)
}
