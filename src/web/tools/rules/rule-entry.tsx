import './rules.css'
import type { ReactNode } from 'react'
import type { GameBasics } from '../../../engine/game.ts'
import type { Label } from '../../../engine/words/label.ts'
import { type Rule, rulebookOf, settingText } from '../../../table/narration/rulebook.ts'
import { useLoaded } from '../../core/browser/loading.ts'
import { GridTable } from '../../paper/grid.tsx'
import { Chip, Fold } from '../../parts/layout.tsx'
import { useRuleContext } from '../context.ts'
import { useT, wordFor } from '../words.ts'

/** The game's rules as they stand here, following any change of the settings or the content. */
export function useRulebook(game: GameBasics): { value?: Rule[]; failure?: Label } {
  const { language } = useT()
  const context = useRuleContext()
  const key = JSON.stringify([language, context.settings, context.content])
  return useLoaded(key, () => rulebookOf(game, language, context))
}

export function OriginChip({ rule: { origin } }: { rule: Rule }): ReactNode {
  const t = useT()
  return <Chip tone={origin === 'ruling' ? 'bad' : 'plain'}>{t(`ui.origin.${origin}`)}</Chip>
}

function Tables({ rule: { tables } }: { rule: Rule }): ReactNode {
  return tables.map((grid, key) => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and the keyboard must be able to scroll it
    <div key={key} className="scrolls tools-table" tabIndex={0}>
      <GridTable grid={grid} />
    </div>
  ))
}

/** A rule's summary, the settings that bear on it, and its tables. */
export function RuleBody({ rule, folded }: { rule: Rule; folded?: boolean }): ReactNode {
  const t = useT()
  const { summary, settings, tables } = rule
  const titles = { list: tables.map(({ title }) => title) }
  return (
    <>
      <p className="prose">{summary}</p>
      {settings.map(({ name, value, default: usual }) => (
        <p key={name} className="tools-setting">
          {t('tools.rules.setting', { label: t(wordFor('setting', name)) })} <b>{settingText(t, name, value)}</b>{' '}
          {value !== usual && t('tools.rules.default', { value: settingText(t, name, usual) })}
          <small>{t(wordFor('setting', `${name}.help`))}</small>
        </p>
      ))}
      {folded && tables.length > 0 ? (
        <Fold title={t('tools.rules.tables', { count: tables.length, titles })}>
          <Tables rule={rule} />
        </Fold>
      ) : (
        <Tables rule={rule} />
      )}
    </>
  )
}
