import { type ReactNode, useState } from 'react'
import type { CommandCall } from '../../../engine/play.ts'
import { withValue } from '../../../table/journal/changes.ts'
import { type Action, resolve, type Values } from '../../core/actions.ts'
import { houseActions } from '../../core/house.ts'
import { useNavigation } from '../../core/navigation.ts'
import { useTable } from '../../core/table.ts'
import { useT } from '../../core/wording.tsx'
import { Button, type ButtonProps } from '../button.tsx'
import { Dialog, useOpen } from '../dialog.tsx'
import { RuleLink } from '../rule.tsx'
import { Fields } from './fields.tsx'

function commandOf(action: Action, values: Values): CommandCall {
  if (action.command) return action.command(values)
  const args = Object.entries(values).reduce<unknown>(
    (built, [name, value]) => withValue(built, name.split('.'), value),
    action.args ?? {},
  )
  return { type: action.id, args }
}

export function ActionDialog({ action }: { action: Action }): ReactNode {
  const t = useT()
  const { send } = useTable()
  const [changed, setChanged] = useState<Values>({})
  const { fields, values } = resolve(action.fields, changed)

  function onSubmit(): Promise<boolean> {
    const { type, args } = commandOf(action, values)
    return send(type, args as object)
  }

  return (
    <Dialog
      title={action.label}
      aside={<RuleLink rule={action.rule} />}
      submit={action.submit ?? t('ui.apply')}
      onSubmit={onSubmit}
    >
      {action.help && <p className="hint">{action.help}</p>}
      <Fields fields={fields} values={values} onChange={(change) => setChanged({ ...changed, ...change })} />
      {action.preview?.(values)}
    </Dialog>
  )
}

/** Gives the function that opens an action's form, or sends it at once if it has no field. */
export function useAct(): (action: Action) => unknown {
  const open = useOpen()
  const { send } = useTable()
  return (action) => {
    if (action.fields || action.preview) return open(<ActionDialog action={action} />)
    const { type, args } = commandOf(action, {})
    return send(type, args as object)
  }
}

export function ActionButton({
  action,
  iconOnly,
  children,
  ...props
}: { action: Action; iconOnly?: boolean } & ButtonProps): ReactNode {
  const act = useAct()
  return (
    <Button {...props} label={iconOnly ? action.label : undefined} onClick={() => act(action)}>
      {!iconOnly && (children ?? action.label)}
    </Button>
  )
}

/** All that the game offers this seat now. */
export function useActions(): Action[] {
  const t = useT()
  const table = useTable()
  const { focus } = useNavigation()
  if (table.seat.role === 'spectator') return []
  const character = table.controls(focus) ? table.character(focus) : undefined
  return [...table.screens.actions(table, t, character), ...houseActions(table, t, focus)].filter(
    ({ gm }) => table.isGm || !gm,
  )
}

/** The buttons of the actions that belong to a pane. */
export function PaneActions({ pane }: { pane: string }): ReactNode {
  const actions = useActions().filter((action) => action.pane === pane)
  if (actions.length === 0) return null
  return (
    <div className="row">
      {actions.map((action) => (
        <ActionButton key={`${action.id}/${action.label}`} small action={action} />
      ))}
    </div>
  )
}
