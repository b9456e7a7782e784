import './add-characters.css'
import { ClipboardPaste, Dices, Drama, Keyboard, PawPrint, UserPlus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { secureDice } from '../../../../dice/rolling/sources.ts'
import type { Fight, Id, Role } from '../../../../engine/state.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { tableLists } from '../../../../table/campaign/lists/lists.ts'
import { named, type Values } from '../../../core/forms/fields.ts'
import { isFightWanted, toCorrect, useNavigation } from '../../../core/navigation.ts'
import { newNames } from '../../../core/people.ts'
import { useRules } from '../../../core/rules.ts'
import { useTable } from '../../../core/table.ts'
import { foundryExtensions } from '../../../foundry/recognise.ts'
import { Button } from '../../../parts/button.tsx'
import { Dialog, useClose, useOpen } from '../../../parts/dialog.tsx'
import { FileButton } from '../../../parts/forms/file-button.tsx'
import { useAct, useActions } from '../../../parts/forms/form.tsx'
import { Choices, Flag, TextInput } from '../../../parts/forms/inputs.tsx'
import { PasteStatBlock } from '../../../stat-blocks/dialogs.ts'
import { useT } from '../../../words.ts'
import { RolePicker } from '../role-picker.tsx'
import { correct } from '../sheet/corrections.ts'
import { ImportCharacters } from './import-characters.tsx'
import { AddNeutral } from './neutral.tsx'
import { roleOfTemplate, TemplatePicker } from './template-picker.tsx'

const counts = [1, 2, 3, 4, 5, 6, 8, 10, 12]

export function AddCharacters({ group: given }: { group?: Id }): ReactNode {
  const t = useT()
  const table = useTable()
  const { send } = table
  const game = useRules()
  const { show } = useNavigation()
  const [open, close] = [useOpen(), useClose()]
  const act = useAct()
  const otherWays = useActions('add')
  const lists = tableLists(game)
  const [template, setTemplate] = useState(lists.templates.offeredIds(table)[0] ?? '')
  const [name, setName] = useState('')
  const [count, setCount] = useState(1)
  const [chosenRole, setRole] = useState<Role>()
  const [chosenHidden, setHidden] = useState<boolean>()
  const [chosenJoins, setJoins] = useState<boolean>()
  const role = chosenRole ?? roleOfTemplate(table, template)
  const apart = table.groups.filter((each) => each.private)
  const groupFighting = (fight: Fight | undefined): Id | undefined => {
    const players = Object.keys(fight?.fighters ?? {}).filter((who) => table.characterView(who)?.role === 'player')
    return apart.find(({ members }) => players.length > 0 && players.every((who) => members.includes(who)))?.id
  }
  const [group, setGroup] = useState(() =>
    given === undefined ? groupFighting(table.fights[0]) : apart.find(({ id }) => id === given)?.id,
  )
  const fight = table.fights.find((each) => groupFighting(each) === group)
  // Only templates and stat blocks can be added to a private group. A game's bestiary adds to the first fight.
  const isApart = group !== undefined

  const joinsAs = (role: Role): boolean => fight !== undefined && (chosenJoins ?? role !== 'neutral')
  /** Only a player's character, and whoever is to fight now, skips the backstage. */
  const waitsAs = (role: Role, joins: boolean): boolean =>
    chosenHidden ?? !(role === 'player' || joins || (role === 'foe' && isFightWanted.get()))
  const joins = joinsAs(role)
  const hidden = waitsAs(role, joins)

  const nameOf = (id: string): string => t(lists.templates.label(table, id))

  function add(): Promise<boolean> {
    const names = newNames(table, name.trim() || nameOf(template), count)
    const characters = names.map((name) => ({ template, name, role, hidden }))
    return send('addCharacters', { characters, group, fight: joins ? fight?.id : undefined })
  }

  async function addRandom(): Promise<void> {
    const drawn = game.creation.random(secureDice, { ...table, isGm: false }, t.language)
    const [name = drawn.name] = newNames(table, drawn.name, 1)
    const hidden = waitsAs(chosenRole ?? 'player', false)
    if (await send('createCharacter', { draft: drawn.draft as Values, name, role: chosenRole, hidden, group })) close()
  }

  /** A blank sheet, opened for correction: no budget applies. It is typed in backstage, whoever it turns out to be. */
  async function copyIn(): Promise<void> {
    const id = randomId()
    if (
      !(await send('addCharacters', {
        characters: [{ id, name: name.trim() || t('ui.create.title'), role: chosenRole, hidden: true }],
        group,
      }))
    )
      return
    correct(table.place, id, { isNew: true })
    toCorrect.set(id)
    leaveFor(() => show('sheet', id))
  }

  function leaveFor(next: () => void): void {
    close()
    next()
  }

  return (
    <Dialog wide title={t('ui.add.title')} submit={t('ui.add.count', { count })} onSubmit={add}>
      {apart.length > 0 && (
        <Choices
          label={t('ui.groups.seenBy')}
          options={[{ value: undefined, label: t('ui.viewAs.all') }, ...named(apart)]}
          value={group}
          onChange={setGroup}
        />
      )}
      <div className="row">
        <Button small icon={UserPlus} disabled={isApart} onClick={() => leaveFor(() => show('create'))}>
          {t('ui.create')}
        </Button>
        <Button small icon={Drama} disabled={isApart} onClick={() => leaveFor(() => open(<AddNeutral />))}>
          {t('ui.neutral.add')}
        </Button>
        <Button small icon={Dices} onClick={addRandom}>
          {t('ui.create.random')}
        </Button>
        <Button
          small
          icon={ClipboardPaste}
          onClick={() => leaveFor(() => open(<PasteStatBlock group={group} fight={fight?.id} />))}
        >
          {t('ui.add.block')}
        </Button>
        <Button small icon={Keyboard} onClick={copyIn}>
          {t('ui.add.paper')}
        </Button>
        <FileButton
          small
          multiple
          disabled={isApart}
          accept={`.json,application/json${foundryExtensions(game)}`}
          onPick={(files) => leaveFor(() => open(<ImportCharacters files={files} />))}
        >
          {t('ui.import')}
        </FileButton>
        {otherWays.map((action) => (
          <Button
            small
            key={action.id}
            icon={PawPrint}
            disabled={isApart && (!fight || fight !== table.fights[0])}
            onClick={() => leaveFor(() => act(action))}
          >
            {action.label}
          </Button>
        ))}
      </div>
      <div className="from-template">
        <TemplatePicker value={template} onChange={setTemplate} />
        <div className="stack">
          <Choices
            label={t('ui.add.copies')}
            options={counts.map((value) => ({ value, label: String(value) }))}
            value={count}
            onChange={setCount}
          />
          <TextInput
            label={t('ui.name')}
            placeholder={nameOf(template)}
            maxLength={70}
            value={name}
            onChange={setName}
          />
          <RolePicker value={role} onChange={setRole} />
          <Flag label={t('ui.hidden')} value={hidden} onChange={setHidden} />
          {fight && <Flag label={t('ui.add.joins')} value={joins} onChange={setJoins} />}
        </div>
      </div>
    </Dialog>
  )
}
