import { beastSheet, creatureList, entityList } from '../../../../games/reve-de-dragon/sheet/bestiary.ts'
import { field } from '../../../core/forms/fields.ts'
import { isFightWanted } from '../../../core/navigation.ts'
import { numbered } from '../../../core/text.ts'
import type { Action, Table } from '../table.ts'
import type { Translator } from '../words.ts'

/** RDD-67: brings in creatures or entities of the campaign's lists. */
export function summon(
  table: Table,
  t: Translator,
): Action<{ beast: string; count?: number; hidden: boolean; joins?: boolean }> {
  const beasts = [creatureList, entityList].flatMap((list) =>
    list.offered(table).map(([id, entry]) => ({ value: `${list.kind}/${id}`, label: t(list.label(table, id)), entry })),
  )
  const [fight] = table.fights
  return {
    pane: 'add',
    gm: true,
    label: t('rdd.bestiary'),
    help: t('rdd.bestiary.help'),
    rule: 'RDD-67',
    submit: t('ui.add'),
    fields: ({ joins = true }) => [
      field.choice('beast', t('rdd.bestiary.which'), beasts),
      field.number('count', t('ui.add.copies'), { value: 1, min: 1, max: 20 }),
      field.flag('hidden', t('ui.hidden'), { value: fight ? !joins : !isFightWanted.get() }),
      fight && field.flag('joins', t('ui.add.joins'), { value: true }),
    ],
    command({ beast, count = 1, hidden, joins }, send) {
      const { label = '', entry = {} } = beasts.find(({ value }) => value === beast) ?? {}
      const taken = table.roster.map(({ name }) => name)
      const names = numbered(label.slice(0, 70), count, taken)
      const characters = names.map((name) => ({ name, hidden, sheet: { ...beastSheet(entry) } }))
      return send('addCharacters', { characters, fight: joins ? fight?.id : undefined })
    },
  }
}
