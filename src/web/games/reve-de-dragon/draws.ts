import { syllableList } from '../../../games/reve-de-dragon/draws/lists.ts'
import { entryChoices, field } from '../../core/forms/fields.ts'
import type { Action, Table } from './table.ts'
import type { Translator } from './words.ts'

/** RDD-82 */
export function drawActions(table: Table, t: Translator): Action[] {
  const common = { pane: 'party', gm: true, rule: 'RDD-82', submit: t('ui.house.roll') }
  const secret = field.flag('secret', t('ui.house.secret'), { value: true })
  return [
    { ...common, id: 'rollWeather', pane: 'time', label: t('event.weatherRolled'), fields: [secret] },
    { ...common, id: 'drawTarot', label: t('rdd.drawTarot'), fields: [secret] },
    {
      ...common,
      id: 'drawNames',
      label: t('rdd.drawNames'),
      args: { count: 5 },
      fields: [field.choice('syllables', t('field.syllables'), entryChoices(t, table, syllableList)), secret],
    },
  ]
}
