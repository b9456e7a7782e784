import { own } from '../../../../engine/data.ts'
import { isUsable } from '../../../../games/redon/gear/gear.ts'
import { gripFault } from '../../../../games/redon/gear/grip.ts'
import { type Belonging, type Equipped, gearKinds, gearLists } from '../../../../games/redon/sheet/sheet.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { type Action, choicesOf, type Field, type Values } from '../../../core/actions.ts'
import { choiceField, edited, entriesOf, flagField, numberField, shown, thingsOf } from '../fields.ts'
import type { Hand } from '../table.ts'

export function equipAction({ table, t, character }: Hand): Action {
  const { equipped } = character
  const isFighting = table.fightOf(character.id) !== undefined
  const slot = (name: Exclude<keyof Equipped, 'both'>, ...kinds: Belonging['kind'][]): Field | false => {
    const options = thingsOf(table, t, character, (thing) => isUsable(thing) && kinds.includes(thing.kind))
    return (
      options.length > 0 && {
        ...choiceField(name, t(`field.${name}`), options, equipped[name]),
        none: t('red.nothing'),
      }
    )
  }
  const wanted = (values: Values): Equipped =>
    ({
      main: null,
      off: null,
      shield: null,
      armour: null,
      ...Object.fromEntries(Object.entries(values).filter(([, id]) => id !== undefined)),
    }) as Equipped
  return {
    id: 'equip',
    pane: 'sheet',
    label: t('red.equip'),
    rule: 'RED-36',
    ...(isFighting && { help: t('red.equip.help') }),
    fields: shown(
      slot('main', 'weapon', 'missile'),
      slot('off', 'weapon'),
      slot('shield', 'shield'),
      slot('armour', 'armour'),
      flagField('both', t('field.both'), equipped.both),
    ),
    preview(values) {
      const fault = gripFault(table, character, wanted(values))
      return fault && <p className="toned bad">{t(`refusal.${fault.why}`)}</p>
    },
    command: (values) => ({ type: 'equip', args: { who: character.id, ...wanted(values) } }),
  }
}

export function addBelonging({ table, t, character }: Hand): Action {
  return {
    id: 'addBelonging',
    pane: 'sheet',
    label: t('red.addBelonging'),
    submit: t('ui.add'),
    fields({ kind = 'weapon' }) {
      const list = own(gearLists, String(kind))
      return shown(
        choiceField('kind', t('field.kind'), choicesOf(t, 'red.kind', [...gearKinds, 'item'])),
        list
          ? choiceField('type', t('field.type'), entriesOf(table, t, list))
          : { kind: 'text', name: 'name', label: t('ui.name') },
        list && numberField('magic', t('field.magic'), 0, 0, 20),
        numberField('count', t('field.count'), 1, 1, 1_000_000),
      )
    },
    command: (value) => edited(character.id, { path: ['belongings', randomId()], value }),
  }
}
