import type { Translator } from '../../../../engine/words/translate.ts'
import { beastSheet, creatureList, entityList } from '../../../../games/reve-de-dragon/sheet/bestiary.ts'
import type { Action } from '../../../core/actions.ts'
import { numbered } from '../../../core/text.ts'
import type { Table } from '../table.ts'

/** RDD-67: brings in creatures or entities of the campaign's lists. */
export function summon(table: Table, t: Translator): Action {
  const beasts = [creatureList, entityList].flatMap((list) =>
    list.offered(table).map(([id, entry]) => ({ value: `${list.kind}/${id}`, label: t(list.label(table, id)), entry })),
  )
  const [fight] = table.fights
  return {
    id: 'summon',
    pane: 'add',
    gm: true,
    label: t('rdd.bestiary'),
    help: t('rdd.bestiary.help'),
    rule: 'RDD-67',
    submit: t('ui.add'),
    fields: [
      {
        kind: 'choice',
        name: 'beast',
        label: t('rdd.bestiary.which'),
        options: beasts.map(({ value, label }) => ({ value, label })),
      },
      { kind: 'number', name: 'count', label: t('ui.add.copies'), value: 1, min: 1, max: 20 },
      { kind: 'flag', name: 'hidden', label: t('ui.hidden') },
      ...(fight ? [{ kind: 'flag', name: 'joins', label: t('ui.add.joins'), value: true } as const] : []),
    ],
    command({ beast, count = 1, hidden, joins }) {
      const { label = '', entry = {} } = beasts.find(({ value }) => value === beast) ?? {}
      const taken = table.roster.map(({ name }) => name)
      const names = numbered(label.slice(0, 70), Number(count), taken)
      const characters = names.map((name) => ({ name, hidden, sheet: beastSheet(entry) }))
      return { type: 'addCharacters', args: { characters, fight: joins ? fight?.id : undefined } }
    },
  }
}
