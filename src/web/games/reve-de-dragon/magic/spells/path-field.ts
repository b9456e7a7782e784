import { signed } from '../../../../../engine/words/translate.ts'
import type { Path } from '../../../../../games/reve-de-dragon/magic/state.ts'
import type { Person } from '../../../../../games/reve-de-dragon/sheet/sheet.ts'
import { type Field, field } from '../../../../core/forms/fields.ts'
import { capitalised } from '../../../../core/text.ts'
import type { Translator } from '../../words.ts'

/** RDD-68: each with the dreamer's level in it. */
export function pathField(t: Translator, { skills }: Person, among: readonly Path[], value: Path): Field<'path'> {
  const options = among.map((path) => ({ value: path, label: `${t(`skill.${path}`)} ${signed(skills[path])}` }))
  return field.choice('path', capitalised(t('field.path')), options, { value, spread: true })
}
