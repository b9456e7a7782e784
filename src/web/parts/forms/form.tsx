import { type ReactNode, useState } from 'react'
import type { Action, ActionOf, AnyAction } from '../../core/actions.ts'
import type { ScreenTypes } from '../../core/commands.ts'
import type { Values } from '../../core/fields.ts'
import { callOf, filled, obstacleTo, passageOf, submit } from '../../core/forms.ts'
import { houseActions } from '../../core/house.ts'
import { useNavigation } from '../../core/navigation.ts'
import { notify } from '../../core/notices.ts'
import { useTable } from '../../core/table.ts'
import { forGame } from '../../core/translator.ts'
import { TimeTaken } from '../../table/time/time-taken.tsx'
import { useT } from '../../words.ts'
import { Button, type ButtonProps } from '../button.tsx'
import { Dialog, useOpen } from '../dialog.tsx'
import { RuleLink } from '../rule.tsx'
import { Fields } from './fields.tsx'

function ActionDialog({ action }: { action: AnyAction }): ReactNode {
  const t = useT()
  const { send } = useTable()
  const [typed, setTyped] = useState<Values>({})
  const form = filled(action, typed)
  const { fields, values } = form
  const passage = passageOf(action, values)

  return (
    <Dialog
      title={action.label}
      aside={<RuleLink rule={action.rule} />}
      submit={action.submit ?? t('ui.apply')}
      disabled={obstacleTo(t, action, form)}
      onSubmit={() => submit(action, form, send)}
    >
      {action.help && <p className="hint">{action.help}</p>}
      <Fields fields={fields} values={values} onChange={(change) => setTyped({ ...typed, ...change })} />
      {action.command ? action.preview?.(values) : action.preview?.(values, callOf(action, form.sent))}
      {passage && <TimeTaken {...passage} />}
    </Dialog>
  )
}

/** Gives the function that opens an action's form, or sends it at once if it has nothing to ask or to say. */
export function useAct(): <G extends ScreenTypes = ScreenTypes>(action: ActionOf<G>) => unknown {
  const open = useOpen()
  const { send } = useTable()
  return (given) => {
    const action = given as AnyAction
    if (action.disabled) return notify({ text: action.disabled }, 'refusal')
    if (action.fields || action.preview || action.takes) return open(<ActionDialog action={action} />)
    return submit(action, filled(action, {}), send)
  }
}

export function ActionButton<G extends ScreenTypes = ScreenTypes>({
  action,
  iconOnly,
  children,
  ...props
}: { action: ActionOf<G>; iconOnly?: boolean } & ButtonProps): ReactNode {
  const act = useAct()
  return (
    <Button
      {...props}
      disabled={action.disabled || props.disabled}
      label={iconOnly ? action.label : undefined}
      onClick={() => act(action)}
    >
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
  return [...table.screens.actions(table, forGame(t), character), ...houseActions(table, t, focus)].filter(
    ({ gm }) => table.isGm || !gm,
  )
}

/** A row of small buttons, if there are any. */
export function ActionButtons<G extends ScreenTypes = ScreenTypes>({
  actions,
}: {
  actions: (ActionOf<G> | undefined)[]
}): ReactNode {
  const offered = actions.filter((action) => action !== undefined)
  if (offered.length === 0) return null
  return (
    <div className="row">
      {offered.map((action, index) => {
        // Two weapons may bear one name.
        const twins = offered.slice(0, index).filter(({ label }) => label === action.label).length
        return <ActionButton<G> key={`${twins}/${action.label}`} small action={action} />
      })}
    </div>
  )
}

/** The buttons of the actions that belong to a pane. */
export function PaneActions({ pane }: { pane: string }): ReactNode {
  return <ActionButtons actions={useActions().filter((action) => action.pane === pane)} />
}
