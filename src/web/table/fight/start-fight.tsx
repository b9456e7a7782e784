import { LogIn, Plus, Swords } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { recordOf } from '../../../engine/data.ts'
import { type Id, roles } from '../../../engine/state.ts'
import { sideOf } from '../../../table/campaign/sides.ts'
import type { CharacterView } from '../../../table/protocol.ts'
import { isFightWanted, useNavigation } from '../../core/navigation.ts'
import { groupWith, isHidden } from '../../core/people.ts'
import { useTable } from '../../core/table.ts'
import { batchesOf } from '../../core/text.ts'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { Choices, Flag } from '../../parts/forms/inputs.tsx'
import { Chip, Fold } from '../../parts/layout.tsx'
import { SimulateButton } from '../../simulator/button.tsx'
import { useT, wordFor } from '../../words.ts'
import { AddCharacters } from '../dialogs.ts'
import { lineUp } from './line-up.ts'

const places = ['party', 'foes', 'out']

export function StartFight({ onCancel }: { onCancel: (() => void) | undefined }): ReactNode {
  const t = useT()
  const table = useTable()
  const open = useOpen()
  useEffect(() => {
    isFightWanted.set(true)
    return () => isFightWanted.set(false)
  }, [])
  const [moved, setMoved] = useState<Record<Id, string>>({})
  const [keepHidden, setKeepHidden] = useState(false)
  const { focus } = useNavigation()
  const [group, setGroup] = useState(groupWith(table, focus))
  const free = roles.flatMap((role) => table.roster.filter((seen) => seen.role === role && !table.fightOf(seen.id)))
  // A group faces its own foes or, if it has none, those who are in no group.
  const hasOwnFoes = free.some(({ id, role }) => role === 'foe' && groupWith(table, id) === group)
  const isElsewhere = ({ id, role }: CharacterView): boolean =>
    groupWith(table, id) !== (role === 'foe' && !hasOwnFoes ? '' : group)
  const placeOf = (seen: CharacterView): string =>
    moved[seen.id] ??
    (seen.role === 'neutral' || table.screens.isOut(seen.look) || isHidden(table, seen.id) || isElsewhere(seen)
      ? 'out'
      : sideOf(seen))
  const on = (side: string): Id[] => free.filter((seen) => placeOf(seen) === side).map(({ id }) => id)
  const sides = { party: lineUp(table, on('party')), foes: lineUp(table, on('foes')) }
  const isReady = sides.party.length > 0 && sides.foes.length > 0
  // Initiative may be waiting for someone's real dice.
  const isStarting = table.pendings.some(({ events }) => events[0]?.type === 'fightStarted')
  const neutrals = free.filter(({ role }) => role === 'neutral')
  const hiddenFoes = free.filter(
    (seen) =>
      seen.role === 'foe' && isHidden(table, seen.id) && placeOf(seen) === 'out' && !table.screens.isOut(seen.look),
  )
  const enlist = (batch: CharacterView[]): void =>
    setMoved({
      ...moved,
      ...recordOf(
        batch.map(({ id }) => id),
        () => 'foes',
      ),
    })

  const lineOf = (seen: CharacterView): ReactNode => (
    <li key={seen.id}>
      <strong>{seen.name}</strong>
      {isHidden(table, seen.id) && (
        <Chip tone="bad">{t(placeOf(seen) === 'out' || keepHidden ? 'ui.hidden' : 'ui.fight.revealed')}</Chip>
      )}
      <Choices
        unlabelled
        label={seen.name}
        options={places.map((value) => ({ value, label: t(wordFor('ui.side', value)) }))}
        value={placeOf(seen)}
        onChange={(place) => setMoved({ ...moved, [seen.id]: place })}
      />
    </li>
  )

  return (
    <div className="stack">
      <header className="title">
        <h2>{t('ui.fight.title')}</h2>
        {onCancel && (
          <Button look="quiet" onClick={onCancel}>
            {t('ui.cancel')}
          </Button>
        )}
        <SimulateButton sides={sides} disabled={!isReady} />
        <Button icon={Plus} onClick={() => open(<AddCharacters group={group} />)}>
          {t('ui.fight.addFoes')}
        </Button>
        <Button
          look="primary"
          icon={Swords}
          disabled={!isReady || isStarting}
          onClick={() => table.send('startFight', { sides, keepHidden })}
        >
          {t('ui.fight.start')}
        </Button>
      </header>
      {table.groups.length > 0 && (
        <Choices
          label={t('ui.fight.group')}
          options={[
            ...table.groups.map(({ id, name }) => ({ value: id, label: name })),
            { value: '', label: t('ui.fight.ungrouped') },
          ]}
          value={group}
          onChange={(id) => {
            setGroup(id)
            setMoved({})
          }}
        />
      )}
      <p className="hint">
        {isReady
          ? t('ui.fight.lineUp', { party: sides.party.length, foes: sides.foes.length })
          : t('refusal.twoSidesNeeded')}
      </p>
      {hiddenFoes.length > 0 && (
        <div className="row">
          {batchesOf(hiddenFoes).map(([name, batch]) => (
            <Button key={name} small icon={LogIn} onClick={() => enlist(batch)}>
              {t('ui.bringOn.named', { name: batch.length > 1 ? `${name} ×${batch.length}` : (batch[0]?.name ?? '') })}
            </Button>
          ))}
        </div>
      )}
      <ul className="lines">{free.filter((seen) => !neutrals.includes(seen)).map(lineOf)}</ul>
      {neutrals.length > 0 && (
        <Fold title={`${t('ui.roles.neutral')} (${neutrals.length})`}>
          <ul className="lines">{neutrals.map(lineOf)}</ul>
        </Fold>
      )}
      {[...sides.party, ...sides.foes].some((id) => isHidden(table, id)) && (
        <Flag label={t('ui.fight.keepHidden')} value={keepHidden} onChange={setKeepHidden} />
      )}
    </div>
  )
}
