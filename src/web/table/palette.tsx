import './palette.css'
import { BookOpen, BookText, ClipboardPaste, Drama, UserRound, Zap } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react'
import { folded, matches } from '../../engine/words/text.ts'
import type { Action } from '../core/forms/actions.ts'
import { useNavigation } from '../core/navigation.ts'
import { attempt } from '../core/notices.ts'
import { type TableClient, useTable } from '../core/table.ts'
import { Dialog, useClose, useOpen } from '../parts/dialog.tsx'
import { useAct, useActions } from '../parts/forms/form.tsx'
import { RuleDialog, useReference } from '../parts/rule.tsx'
import { PasteStatBlock } from '../stat-blocks/dialogs.ts'
import { usePageSearch } from '../story/outline/search.ts'
import { useGoTo } from '../story/place.ts'
import { type Translator, useT, wordFor } from '../words.ts'
import { bringOnAnyone } from './improvising/passers-by.ts'
import { type MenuItem, useMenuItems } from './menu.tsx'
import { tabsOf } from './panes.ts'
import { setClock } from './time/clock-actions.tsx'
import { passTime } from './time/pass-time.ts'

const maxShown = 12
const maxPages = 5

/** What the GM otherwise does from the fight's pane or the clock's. */
function shellActions(table: TableClient, t: Translator): Action[] {
  if (!table.isGm) return []
  const [fight, ...others] = table.fights
  if (!fight) return [passTime(table, t), setClock(table, t)]
  return others.length > 0
    ? []
    : [{ id: 'endFight', pane: 'fight', label: t('ui.fight.end'), args: { fight: fight.id } }]
}

function usePagesFound(typed: string): MenuItem[] {
  const goTo = useGoTo()
  const value = usePageSearch(typed, maxPages)
  // Those of an earlier search would be opened by a quick Enter.
  return (value?.typed === typed ? value.pages : []).map(({ title, excerpt, place }) => ({
    label: title,
    detail: excerpt?.join(''),
    icon: BookText,
    run: () => goTo(place),
  }))
}

/** Finds any action, character, page or rule. */
export function Palette(): ReactNode {
  const t = useT()
  const table = useTable()
  const { show, focus } = useNavigation()
  const [open, close, act] = [useOpen(), useClose(), useAct()]
  const [typed, setTyped] = useState('')
  const [place, setPlace] = useState(0)
  const list = useId()
  const everything: MenuItem[] = [
    // An action may stand in several panes.
    ...new Map(
      [...useActions(), ...shellActions(table, t)].map((action) => [
        action.label,
        { label: action.label, icon: Zap, run: () => act(action) },
      ]),
    ).values(),
    ...table.roster.map(({ id, name }) => ({ label: name, icon: UserRound, run: () => show('sheet', id) })),
    ...tabsOf(table, focus, false).map(({ id, icon }) => ({
      label: t(wordFor('pane', id)),
      icon,
      run: () => show(id),
    })),
    ...(table.isGm
      ? [
          { label: t('ui.passerBy'), icon: Drama, run: () => attempt(() => bringOnAnyone(table, t.language)) },
          { label: t('ui.add.block'), icon: ClipboardPaste, run: () => open(<PasteStatBlock />) },
        ]
      : []),
    ...Object.values(useMenuItems()).flat(),
    ...Object.entries(useReference() ?? {}).map(([rule, { title }]) => ({
      label: `${title} (${rule})`,
      icon: BookOpen,
      run: () => open(<RuleDialog rule={rule} />),
    })),
  ]
  const starts = (label: string): boolean => folded(label).startsWith(folded(typed))
  const named = everything
    .filter(({ label }) => matches(label, typed))
    .sort((a, b) => Number(starts(b.label)) - Number(starts(a.label)))
  const pages = usePagesFound(typed)
  const found = [...named.slice(0, maxShown - pages.length), ...pages].map((item, key) => ({ ...item, key }))

  function choose(item: MenuItem | undefined): boolean {
    if (!item) return false
    close()
    item.run()
    return true
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!move) return
    event.preventDefault()
    const next = (place + move + found.length) % Math.max(1, found.length)
    setPlace(next)
    document.getElementById(list + next)?.scrollIntoView({ block: 'nearest' })
  }

  return (
    <Dialog title={t('ui.search')} onSubmit={() => choose(found[place])}>
      <input
        data-first
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={found.length > 0}
        aria-controls={list}
        aria-activedescendant={found[place] && list + place}
        aria-label={t('ui.search')}
        placeholder={t('ui.search.help')}
        value={typed}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          setTyped(target.value)
          setPlace(0)
        }}
      />
      <div id={list} className="found" role="listbox" aria-label={t('ui.search')} hidden={found.length === 0}>
        {found.map(({ key, icon: Icon, label, detail }) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keys go to the field, which keeps the focus
          <div
            key={key}
            id={list + key}
            role="option"
            tabIndex={-1}
            aria-selected={key === place}
            onClick={() => choose(found[key])}
          >
            <Icon aria-hidden /> {label} {detail && <small>{detail}</small>}
          </div>
        ))}
      </div>
      <p className="hint" role="status">
        {found.length === 0 && t('ui.search.nothing')}
      </p>
    </Dialog>
  )
}
