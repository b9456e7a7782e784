import { own } from '../../../../engine/data.ts'
import { isUsable, type Piece } from '../../../../games/redon/gear/gear.ts'
import { gripFault } from '../../../../games/redon/gear/grip.ts'
import { type Belonging, type Equipped, gearKinds, gearLists } from '../../../../games/redon/sheet/sheet.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { choicesOf, type Field, field } from '../../../core/forms/fields.ts'
import { sortedEntries, thingsOf } from '../fields.ts'
import { whyNoTurn } from '../obstacles.ts'
import type { Action, CharacterUi } from '../table.ts'

/** A slot that the form leaves blank is emptied. */
function emptied(values: Partial<Equipped>): Partial<Equipped> {
  return Object.fromEntries(Object.entries(values).map(([slot, value]) => [slot, value ?? null]))
}

export function equipAction(ui: CharacterUi): Action<Partial<Equipped>> {
  const { table, t, character } = ui
  const { equipped } = character
  const fight = table.fightOf(character.id)
  const isFighting = fight !== undefined && (fight.round > 1 || fight.underway)
  const slot = (name: 'main' | 'off' | Piece, ...kinds: Belonging['kind'][]): Field<typeof name> | false => {
    const options = thingsOf({ table, t, character }, (thing) => isUsable(thing) && kinds.includes(thing.kind))
    const value = equipped[name] ?? undefined
    return options.length > 0 && field.choice(name, t(`field.${name}`), options, { value, none: t('red.nothing') })
  }
  return {
    pane: 'sheet',
    label: t('red.equip'),
    rule: 'RED-36',
    ...(fight && { help: t('red.equip.help') }),
    edits: true,
    disabled: isFighting && whyNoTurn(ui),
    fields: [
      slot('main', 'weapon', 'missile'),
      slot('off', 'weapon'),
      slot('shield', 'shield'),
      !isFighting && slot('armour', 'armour'),
      field.flag('both', t('field.both'), { value: equipped.both }),
    ],
    obstacle(values) {
      const fault = gripFault(table, character, { ...equipped, ...emptied(values) })
      return fault && t(`refusal.${fault.why}`)
    },
    // Left out, the two-handed grip would end with a change of weapon, whatever the form shows.
    command: ({ both }, send, changed) => send('equip', { who: character.id, ...emptied(changed), both }),
  }
}

export function addBelonging({ table, t, character }: CharacterUi): Action {
  return {
    pane: 'sheet',
    label: t('red.addBelonging'),
    submit: t('ui.add'),
    fields({ kind = 'weapon' }) {
      const list = own(gearLists, String(kind))
      return [
        field.choice('kind', t('field.kind'), choicesOf(t, 'red.kind', [...gearKinds, 'item'])),
        list
          ? field.choice('type', t('field.type'), sortedEntries(table, t, list))
          : field.text('name', t('ui.name'), { required: true }),
        list && field.number('magic', t('field.magic'), { value: 0, min: 0, max: 20 }),
        field.number('count', t('field.count'), { value: 1, min: 1, max: 1_000_000 }),
      ]
    },
    command: (value, send) =>
      send('editCharacter', { who: character.id, edits: [{ path: ['belongings', randomId()], value }] }),
  }
}
