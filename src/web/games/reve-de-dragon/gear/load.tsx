import type { ReactNode } from 'react'
import { signed } from '../../../../engine/words/translate.ts'
import { loadLimitOf, loadOf, overloadOf } from '../../../../games/reve-de-dragon/sheet/body.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { Chip } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { useT } from '../words.ts'

export function Load({ character }: { character: Character }): ReactNode {
  const t = useT()
  const [limit, overload] = [loadLimitOf(character), overloadOf(character)]
  if (limit === undefined) return null
  return (
    <p className="hint">
      <RuleLink rule="RDD-12">{t('rdd.load', { load: loadOf(character), limit })}</RuleLink>{' '}
      {overload > 0 && <Chip tone="bad">{`${t('modifier.overload')} ${signed(-overload)}`}</Chip>}
    </p>
  )
}
