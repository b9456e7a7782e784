import type { Id } from '../../../../engine/state.ts'
import { encounterList } from '../../../../games/reve-de-dragon/magic/dreamlands/encounter-table.ts'
import { markLists } from '../../../../games/reve-de-dragon/magic/marks/mark-lists.ts'
import { spellList } from '../../../../games/reve-de-dragon/magic/spells/spells.ts'
import { type MarkKind, markKinds } from '../../../../games/reve-de-dragon/magic/state.ts'
import type { Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { choicesOf, entriesWhere, field } from '../../../core/forms/fields.ts'
import { living } from '../../../core/people.ts'
import { capitalised } from '../../../core/text.ts'
import { entryField } from '../fields.ts'
import type { Action, Table } from '../table.ts'
import type { Translator } from '../words.ts'

/** RDD-74: drawn, unless the GM picks it. */
function giveMark(table: Table, t: Translator, { id: who }: Person): Action<{ kind: MarkKind | 'shadow'; entry?: Id }> {
  return {
    pane: 'dream',
    gm: true,
    label: t('rdd.mark.give'),
    rule: 'RDD-74',
    fields({ kind = 'head' }) {
      const list = markLists[kind === 'shadow' ? 'tail' : kind]
      const entries = entriesWhere(t, table, list, ({ shadow = false }) => shadow === (kind === 'shadow'))
      return [
        field.choice('kind', capitalised(t('field.kind')), choicesOf(t, 'mark', [...markKinds, 'shadow'])),
        field.choice('entry', t(`mark.${kind}`), entries, { none: t('rdd.mark.draw'), spread: false }),
      ]
    },
    command: ({ kind, entry }, send) =>
      entry
        ? send('giveMark', { who, kind: kind === 'shadow' ? 'tail' : kind, entry })
        : send('drawMark', { who, kind }),
  }
}

/** What the GM can do to one dreamer. */
export function dreamerActions(table: Table, t: Translator, person: Person): Action[] {
  const who = person.id
  const { visit, encounter } = person.halfDream
  const common = { pane: 'dream', gm: true, args: { who } }
  const unknown = { ...spellList, offered: () => spellList.offered(table).filter(([id]) => !(id in person.spells)) }
  const teach: Action<{ spell: Id }> = {
    pane: 'dream',
    gm: true,
    label: t('rdd.dream.teach'),
    disabled: unknown.offered().length === 0 && t('rdd.why.allKnown'),
    rule: 'RDD-61',
    fields: [entryField(table, t, unknown, 'spell')],
    command: ({ spell }, send) => send('editCharacter', { who, edits: [{ path: ['spells', spell], value: {} }] }),
  }
  return [
    teach,
    {
      ...common,
      id: 'sendEncounter',
      label: t('rdd.dream.send'),
      disabled: visit ? encounter !== null && t('rdd.why.held') : t('rdd.why.notDreaming'),
      rule: 'RDD-60',
      fields: [entryField(table, t, encounterList, 'encounter')],
    },
    giveMark(table, t, person),
    {
      id: 'resistMagic',
      pane: 'dream',
      gm: true,
      label: t('roll.resistMagic'),
      rule: 'RDD-61',
      submit: t('option.roll'),
      fields: [field.party(t, living(table), [])],
    },
  ]
}
