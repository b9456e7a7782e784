import { own } from '../../../engine/data.ts'
import type { Cell, Grid } from '../../../engine/formats/paper.ts'
import { box, withRoom } from '../../../engine/formats/paper.ts'
import type { ContentEntry, ContentList } from '../../../engine/rules/content.ts'
import type { Label } from '../../../engine/words/label.ts'
import { destinyOf, maxDestinyOf } from '../checks/destiny.ts'
import { characteristics, skills } from '../content/abilities.ts'
import { armours, slots } from '../content/armour.ts'
import { spells } from '../content/magic.ts'
import { aptitudes, races } from '../content/peoples.ts'
import { loadedOf, maxShots, weaponLabel } from '../gear/arms.ts'
import { belongingLabel } from '../gear/goods.ts'
import { derived, fightFigures } from '../sheet/derived.ts'
import { aboutAptitude, aboutSpell, aboutWeapon } from '../sheet/descriptions.ts'
import { type Character, states } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { word, wordFor } from '../words.ts'

type Maybe = Character | undefined

function identity(character: Maybe, context: Context): Grid {
  const rows: Cell[][] = [
    [word('field.race'), character?.race ? races.label(context, character.race) : ''],
    [word('field.description'), character?.description ?? ''],
    [word('field.experience'), character?.experience ?? ''],
  ]
  return { title: word('paper.identity'), rows }
}

/** A retired entry stays while the character has levels in it. */
function levelRows(context: Context, list: ContentList, levels: Record<string, number> | undefined): Cell[][] {
  const held = Object.keys(levels ?? {}).filter((id) => levels?.[id])
  const ids = new Set([...list.offeredIds(context), ...held])
  return [...ids].map((id) => [list.label(context, id), levels ? (own(levels, id) ?? 0) : ''])
}

function levels(character: Maybe, context: Context): Grid[] {
  const named = character && Object.values(character.ownSkills).map(({ name, level }) => [name, level])
  const figures = character && derived(character, context)
  const inFights = [...fightFigures, 'armourPenalty'] as const
  return [
    { title: word('field.characteristics'), rows: levelRows(context, characteristics, character?.characteristics) },
    { title: word('field.skills'), rows: [...levelRows(context, skills, character?.skills), ...withRoom(named, 5)] },
    { title: word('paper.inAFight'), rows: inFights.map((name) => [word(`derived.${name}`), figures?.[name] ?? '']) },
  ]
}

function health(character: Maybe, context: Context): Grid[] {
  const destiny = character
    ? { boxes: maxDestinyOf(context, character), ticked: destinyOf(context, character) }
    : { boxes: context.settings.maxDestiny, ticked: 0 }
  const ladder = states.map((state) => [word(`state.${state}`), box(character?.state === state)])
  const flags = (['knockedOut', 'dead'] as const).map((flag) => [word(`field.${flag}`), box(character?.[flag])])
  const carried = (['nextBonus', 'nextPenalty'] as const).map((name) => [
    word(`field.${name}`),
    character?.[name] || '',
  ])
  return [
    { title: word('field.state'), rows: [...ladder, ...flags] },
    { title: word('field.destiny'), rows: [[word('paper.left'), destiny], ...carried] },
  ]
}

function known<T extends ContentEntry>(
  context: Context,
  list: ContentList<T>,
  ids: string[] | undefined,
  about: (entry: T, id: string) => Label[],
): Grid {
  const rows = ids?.map((id) => {
    const entry = list.get(context, id)
    return [list.label(context, id), entry ? { list: about(entry, id) } : '']
  })
  return { title: wordFor('content', list.kind), rows: withRoom(rows, 4) }
}

function gear(character: Maybe, context: Context): Grid[] {
  const arms = Object.values(character?.weapons ?? {}).map((weapon) => [
    weaponLabel(context, weapon),
    { list: aboutWeapon(context, weapon) },
    maxShots(context, weapon) > 0 ? { boxes: weapon.capacity, ticked: loadedOf(weapon) } : '',
  ])
  const worn = slots.map((slot) => {
    const kind = character?.armour[slot]
    return [word(`slot.${slot}`), kind ? armours.label(context, kind) : '']
  })
  const pack = Object.values(character?.belongings ?? {}).map((item) => [belongingLabel(context, item), item.count])
  return [
    {
      title: word('field.weapons'),
      head: [word('field.name'), word('paper.effect'), word('paper.shots')],
      rows: withRoom(character && arms, 5, 3),
    },
    { title: word('field.armour'), rows: worn },
    { title: word('field.belongings'), rows: withRoom(character && pack, 10) },
  ]
}

export function sheet(character: Maybe, context: Context): Grid[] {
  return [
    identity(character, context),
    ...levels(character, context),
    ...health(character, context),
    known(context, aptitudes, character?.aptitudes, (aptitude) => aboutAptitude(context, aptitude)),
    known(context, spells, character?.spells, aboutSpell),
    ...gear(character, context),
  ]
}
