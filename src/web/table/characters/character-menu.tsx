import { ClipboardCopy, DoorOpen, FileDown, History, IdCard, NotebookText, Printer, Stamp, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { inParty } from '../../../engine/rules/roles.ts'
import type { Character, Id } from '../../../engine/state.ts'
import { reasonsAway } from '../../../table/campaign/away.ts'
import { writeCharacterFile } from '../../../table/files/character-file.ts'
import type { TableArgs } from '../../../table/running/dispatch.ts'
import { download } from '../../core/browser/files.ts'
import type { Action } from '../../core/forms/actions.ts'
import { choicesOf, field, named } from '../../core/forms/fields.ts'
import { notify } from '../../core/notices.ts'
import { everyone } from '../../core/people.ts'
import { useRules } from '../../core/rules.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import { PrintSheet } from '../../paper/dialogs.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog, useClose, useOpen } from '../../parts/dialog.tsx'
import { useAct } from '../../parts/forms/form.tsx'
import { Choices, Flag } from '../../parts/forms/inputs.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { EditStatBlock } from '../../stat-blocks/dialogs.ts'
import { useGoTo } from '../../story/place.ts'
import { type Translator, useT, word } from '../../words.ts'
import { giveFigures } from './give-figures.ts'
import { PortraitButtons } from './portrait-buttons.tsx'
import { RolePicker } from './role-picker.tsx'
import { SaveTemplate } from './save-template.tsx'

const SheetText = onDemand('SheetText', () => import('./sheet/sheet-text.tsx'))

function setAside(
  table: TableClient,
  t: Translator,
  character: Character,
  isDead: boolean,
): Action<{ why: TableArgs['setAside']['why']; heir?: Id | 0 }> {
  const heirs = everyone(table, (each) => each.id !== character.id && inParty(each))
  return {
    pane: 'sheet',
    label: t('ui.away.setAside'),
    help: t('ui.away.setAside.help', { name: character.name }),
    fields: ({ why }) => [
      field.choice('why', t('ui.away.why'), choicesOf(t, 'ui.away', reasonsAway), {
        value: isDead ? 'dead' : character.role === 'player' ? 'absent' : 'reserve',
      }),
      (why === 'dead' || why === 'retired') &&
        field.choice('heir', t('ui.away.heir'), [{ value: 0, label: t('stash.name') }, ...heirs], {
          none: t('ui.away.noHeir'),
        }),
    ],
    command: ({ why, heir }, send) =>
      send('setAside', { who: character.id, why, bequeaths: heir !== undefined, target: heir || undefined }),
  }
}

/** Lends a character to a player, or takes them back. */
function Holder({ who }: { who: Id }): ReactNode {
  const t = useT()
  const { seats, holder, send } = useTable()
  const players = seats.filter(({ role, admitted }) => role === 'player' && admitted)
  const current = holder(who)
  if (players.length === 0) return null

  function hand(to: Id | undefined): void {
    const seat = players.find(({ id }) => id === to) ?? current
    if (!seat) return
    const others = seat.characters.filter((id) => id !== who)
    void send('admit', { seat: seat.id, characters: to ? [...others, who] : others })
  }

  const options = [{ value: undefined, label: t('seat.gm') }, ...named(players)]
  return <Choices label={t('ui.character.playedBy')} options={options} value={current?.id} onChange={hand} />
}

export function CharacterMenu({ who }: { who: Id }): ReactNode {
  const t = useT()
  const table = useTable()
  const [open, close, act] = [useOpen(), useClose(), useAct()]
  const { tactics } = useRules()
  const goTo = useGoTo()
  const character = table.character(who)
  if (!character) return null
  const { name } = character
  const isDead = tactics.condition(character, table) === 'dead'
  const set = (field: string) => (value: unknown) =>
    void table.send('editCharacter', { who, edits: [{ path: [field], value }] })

  function showHistory(): void {
    close()
    goTo({ type: 'log', id: who })
  }

  async function remove(): Promise<void> {
    if (!(await table.send('removeCharacter', { who }))) return
    close()
    notify(word('ui.character.removed', { name }))
  }

  return (
    <Dialog title={name}>
      {table.isGm && (
        <>
          <RolePicker value={character.role} onChange={set('role')} />
          <Holder who={who} />
          <Flag label={t('ui.hidden')} hint={t('ui.hidden.help')} value={character.hidden} onChange={set('hidden')} />
          {!inParty(character) && (
            <Flag
              label={t('ui.revealed')}
              hint={t('ui.revealed.help')}
              value={character.revealed}
              onChange={set('revealed')}
            />
          )}
        </>
      )}
      <div className="menu">
        <PortraitButtons who={who} />
        <Button icon={History} onClick={showHistory}>
          {t('ui.character.history')}
        </Button>
        <Button icon={ClipboardCopy} onClick={() => open(<SheetText character={character} />)}>
          {t('ui.character.copy')}
        </Button>
        <Button icon={Printer} onClick={() => open(<PrintSheet game={table.game} character={character} />)}>
          {t('ui.print.sheet')}
        </Button>
        <Button
          icon={FileDown}
          onClick={() => download(`${name}.paravent.json`, writeCharacterFile(table.game, character))}
        >
          {t('ui.character.export')}
        </Button>
        {table.isGm && (
          <>
            <Button
              icon={IdCard}
              onClick={() => {
                close()
                open(<EditStatBlock who={who} />)
              }}
            >
              {t(character.figureless ? 'ui.add.block' : 'ui.character.block')}
            </Button>
            <Button
              icon={NotebookText}
              onClick={() => {
                close()
                act(giveFigures(table, t, character))
              }}
            >
              {t(character.figureless ? 'ui.figures' : 'ui.figures.replace')}
            </Button>
            <Button icon={Stamp} onClick={() => open(<SaveTemplate character={character} />)}>
              {t('ui.character.template')}
            </Button>
            <Button
              icon={DoorOpen}
              onClick={() => {
                close()
                act(setAside(table, t, character, isDead))
              }}
            >
              {t('ui.away.setAside')}
            </Button>
            <Button look="danger" icon={Trash2} onClick={remove}>
              {t('ui.character.remove')}
            </Button>
          </>
        )}
      </div>
    </Dialog>
  )
}
