import { own } from '../../../../engine/data.ts'
import { isUsable } from '../../../../games/redon/gear/gear.ts'
import { gripFault } from '../../../../games/redon/gear/grip.ts'
import { type Belonging, type Equipped, gearKinds, gearLists } from '../../../../games/redon/sheet/sheet.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { choicesOf, type Field, field } from '../../../core/fields.ts'
import { entriesOf, thingsOf } from '../fields.ts'
import type { Action, Hand } from '../table.ts'

export function equipAction({ table, t, character }: Hand): Action<Partial<Equipped>> {
  const { equipped } = character
  const isFighting = table.fightOf(character.id) !== undefined
  const slot = (
    name: Exclude<keyof Equipped, 'both'>,
    ...kinds: Belonging['kind'][]
  ): Field<keyof Equipped> | false => {
    const options = thingsOf(table, t, character, (thing) => isUsable(thing) && kinds.includes(thing.kind))
    return (
      options.length > 0 &&
      field.choice(name, t(`field.${name}`), options, { value: equipped[name] ?? undefined, none: t('red.nothing') })
    )
  }
  const wanted = ({
    main = null,
    off = null,
    shield = null,
    armour = null,
    both = false,
  }: Partial<Equipped>): Equipped => ({ main, off, shield, armour, both })
  return {
    pane: 'sheet',
    label: t('red.equip'),
    rule: 'RED-36',
    ...(isFighting && { help: t('red.equip.help') }),
    fields: [
      slot('main', 'weapon', 'missile'),
      slot('off', 'weapon'),
      slot('shield', 'shield'),
      slot('armour', 'armour'),
      field.flag('both', t('field.both'), { value: equipped.both }),
    ],
    preview(values) {
      const fault = gripFault(table, character, wanted(values))
      return fault && <p className="toned bad">{t(`refusal.${fault.why}`)}</p>
    },
    command: (values, send) => send('equip', { who: character.id, ...wanted(values) }),
  }
}

export function addBelonging({ table, t, character }: Hand): Action {
  return {
    pane: 'sheet',
    label: t('red.addBelonging'),
    submit: t('ui.add'),
    fields({ kind = 'weapon' }) {
      const list = own(gearLists, String(kind))
      return [
        field.choice('kind', t('field.kind'), choicesOf(t, 'red.kind', [...gearKinds, 'item'])),
        list ? field.choice('type', t('field.type'), entriesOf(table, t, list)) : field.text('name', t('ui.name')),
        list && field.number('magic', t('field.magic'), { value: 0, min: 0, max: 20 }),
        field.number('count', t('field.count'), { value: 1, min: 1, max: 1_000_000 }),
      ]
    },
    command: (value, send) =>
      send('editCharacter', { who: character.id, edits: [{ path: ['belongings', randomId()], value }] }),
  }
}
