import { BookOpen, UserRound, Zap } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useState } from 'react'
import { matches } from '../../engine/text.ts'
import { useDesk } from '../core/desk.ts'
import { useTable } from '../core/table.ts'
import { useT } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { Dialog, useClose, useOpen } from '../parts/dialog.tsx'
import { useAct, useActions } from '../parts/form.tsx'
import { RuleDialog, useReference } from '../parts/rule.tsx'
import { type Errand, useErrands } from './menu.tsx'

const mostShown = 12

/** Finds any action, character or rule. */
export function Palette(): ReactNode {
  const t = useT()
  const { figures } = useTable()
  const { show } = useDesk()
  const [open, close, act] = [useOpen(), useClose(), useAct()]
  const [typed, setTyped] = useState('')
  const [place, setPlace] = useState(0)
  const everything: Errand[] = [
    // An action may stand in several panes.
    ...new Map(
      useActions().map((action) => [action.label, { label: action.label, icon: Zap, run: () => act(action) }]),
    ).values(),
    ...figures.map(({ id, name }) => ({ label: name, icon: UserRound, run: () => show('sheet', id) })),
    ...useErrands(),
    ...Object.entries(useReference() ?? {}).map(([rule, { title }]) => ({
      label: `${title} (${rule})`,
      icon: BookOpen,
      run: () => open(<RuleDialog rule={rule} />),
    })),
  ]
  const found = everything
    .map((errand, key) => ({ ...errand, key }))
    .filter(({ label }) => matches(label, typed))
    .slice(0, mostShown)

  function choose(errand: Errand | undefined): boolean {
    if (!errand) return false
    close()
    errand.run()
    return true
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!move) return
    event.preventDefault()
    setPlace((place + move + found.length) % Math.max(1, found.length))
  }

  return (
    <Dialog title={t('ui.search')} onSubmit={() => choose(found[place])}>
      <input
        data-first
        aria-label={t('ui.search')}
        placeholder={t('ui.search.help')}
        value={typed}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          setTyped(target.value)
          setPlace(0)
        }}
      />
      <div className="found">
        {found.map((errand, index) => (
          <Button
            key={errand.key}
            look="quiet"
            icon={errand.icon}
            pressed={index === place}
            onClick={() => choose(errand)}
          >
            {errand.label}
          </Button>
        ))}
        {found.length === 0 && <p className="hint">{t('ui.search.nothing')}</p>}
      </div>
    </Dialog>
  )
}
