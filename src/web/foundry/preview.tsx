import { ChevronDown, ChevronRight } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { type Role, roles } from '../../engine/state.ts'
import { byKind, type Conversion } from '../../table/foundry/convert.ts'
import type { Skipped } from '../../table/foundry/documents.ts'
import { kindLabel, type Piece } from '../../table/foundry/pieces.ts'
import { useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { Flag, Select } from '../parts/forms/inputs.tsx'
import { Chip, Fold } from '../parts/layout.tsx'
import { useT } from './words.ts'

/** What the GM has decided in the preview, by each piece's key. */
export interface Choices {
  unticked: ReadonlySet<string>
  roles: Readonly<Record<string, Role>>
}

interface Choosing {
  choices: Choices
  onChange(choices: Choices): void
}

function ticked(choices: Choices, pieces: readonly Piece[], isOn: boolean): Choices {
  const unticked = new Set(choices.unticked)
  for (const { key } of pieces) unticked[isOn ? 'delete' : 'add'](key)
  return { ...choices, unticked }
}

function PieceLine({ piece, choices, onChange }: Choosing & { piece: Piece }): ReactNode {
  const t = useT()
  const { key, name, character, entries, warnings } = piece
  const isOn = !choices.unticked.has(key)
  return (
    <li>
      <div className="row">
        <Flag label={name} value={isOn} onChange={(on) => onChange(ticked(choices, [piece], on))} />
        {entries[0]?.list === 'template' && <small>{t('foundryUi.template')}</small>}
        {character && isOn && (
          <Select
            unlabelled
            label={t('foundryUi.role', { name })}
            options={roles.map((role) => ({ value: role, label: t(`ui.as.${role}`) }))}
            value={choices.roles[key] ?? character.sheet.role}
            onChange={(role) => onChange({ ...choices, roles: { ...choices.roles, [key]: role } })}
          />
        )}
      </div>
      {[...new Set(warnings.map((warning) => t(warning)))].map((text) => (
        <p key={text} className="hint">
          {text}
        </p>
      ))}
    </li>
  )
}

function Kind({ kind, pieces, ...choosing }: Choosing & { kind: string; pieces: Piece[] }): ReactNode {
  const t = useT()
  const name = t(kindLabel(useTable().game, kind))
  const { choices, onChange } = choosing
  // Who is a player's is a guess, which the GM should see.
  const [isOpen, setOpen] = useState(pieces.some(({ character }) => character))
  const kept = pieces.filter(({ key }) => !choices.unticked.has(key))
  const doubtful = kept.filter(({ warnings }) => warnings.length > 0).length
  const arePages = kind !== 'page' && pieces.every(({ entries, character }) => entries.length === 0 && !character)
  const warnedFirst = pieces.toSorted((a, b) => Math.sign(b.warnings.length) - Math.sign(a.warnings.length))
  return (
    <li>
      <div className="row">
        <Flag label={name} value={kept.length > 0} onChange={(on) => onChange(ticked(choices, pieces, on))} />
        {arePages && <small>{t('foundryUi.asPages')}</small>}
        {doubtful > 0 && <Chip tone="bad">{t('foundryUi.doubtful', { count: doubtful })}</Chip>}
        <Button
          small
          look="quiet"
          icon={isOpen ? ChevronDown : ChevronRight}
          pressed={isOpen}
          label={t('foundryUi.detail', { name, kept: kept.length, count: pieces.length })}
          onClick={() => setOpen(!isOpen)}
        >
          {t('foundryUi.count', { kept: kept.length, count: pieces.length, all: kept.length === pieces.length })}
        </Button>
      </div>
      {isOpen && (
        <ul>
          {warnedFirst.map((piece) => (
            <PieceLine key={piece.key} piece={piece} {...choosing} />
          ))}
        </ul>
      )}
    </li>
  )
}

function LeftOut({ skipped, isOpen }: { skipped: readonly Skipped[]; isOpen: boolean }): ReactNode {
  const t = useT()
  const names = new Map<string, string[]>()
  for (const { name, reason } of skipped) names.set(t(reason), [...(names.get(t(reason)) ?? []), name])
  // A damaged line matters more than sixty skills that the game has already.
  const fewestFirst = [...names].sort(([, a], [, b]) => a.length - b.length)
  return (
    <Fold title={t('foundryUi.leftOut', { count: skipped.length })} open={isOpen}>
      {fewestFirst.map(([reason, each]) => (
        <p key={reason}>
          {reason} <small>{each.join(', ')}</small>
        </p>
      ))}
    </Fold>
  )
}

export function Preview({
  conversion: { pieces, skipped },
  ...choosing
}: Choosing & { conversion: Conversion }): ReactNode {
  const t = useT()
  const { game } = useTable()
  const isDamaged = skipped.some(({ type }) => type === 'file' || type === 'line')
  return (
    <>
      {pieces.length === 0 && <p role="status">{t('foundryUi.nothing')}</p>}
      {skipped.length > 0 && <LeftOut skipped={skipped} isOpen={isDamaged || pieces.length === 0} />}
      <ul className="foundry-kinds">
        {byKind(game, pieces).map(([kind, ofKind]) => (
          <Kind key={kind} kind={kind} pieces={ofKind} {...choosing} />
        ))}
      </ul>
    </>
  )
}
