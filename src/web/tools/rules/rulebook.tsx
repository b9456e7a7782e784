import { memo, type ReactNode, useDeferredValue, useMemo, useState } from 'react'
import type { GameBasics } from '../../../engine/game.ts'
import { type Rule, searchRules } from '../../../table/narration/rulebook.ts'
import { TextInput } from '../../parts/forms/inputs.tsx'
import { Block } from '../../parts/layout.tsx'
import { useT } from '../words.ts'
import { OriginChip, RuleBody, useRulebook } from './rule-entry.tsx'

/** With more results than this, tables are folded. */
const fewRules = 3

const Entry = memo(({ rule, folded }: { rule: Rule; folded: boolean }) => (
  <Block className="tools-rule" title={`${rule.id} · ${rule.title}`} aside={<OriginChip rule={rule} />}>
    <RuleBody rule={rule} folded={folded} />
  </Block>
))

export function Rulebook({ game }: { game: GameBasics }): ReactNode {
  const t = useT()
  const { value: rules, failure } = useRulebook(game)
  const [typed, setTyped] = useState('')
  const wanted = useDeferredValue(typed)
  const found = useMemo(() => rules && searchRules(t, rules, wanted), [t, rules, wanted])
  const label = t('ui.rules.search')
  return (
    <>
      <div className="tools-search">
        <TextInput first unlabelled label={label} placeholder={label} value={typed} onChange={setTyped} />
        <small role="status">{failure ? t(failure) : found && t('tools.rules.found', { count: found.length })}</small>
      </div>
      {found?.map((rule) => (
        <Entry key={rule.id} rule={rule} folded={found.length > fewRules} />
      ))}
    </>
  )
}
