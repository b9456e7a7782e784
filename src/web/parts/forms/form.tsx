import { type ReactNode, useState } from 'react'
import { useLoaded } from '../../core/browser/loading.ts'
import type { ScreenTypes } from '../../core/commands.ts'
import type { Action, ActionOf, AnyAction } from '../../core/forms/actions.ts'
import type { Values } from '../../core/forms/fields.ts'
import { callOf, filled, obstacleTo, passageOf, submit } from '../../core/forms/filled.ts'
import { houseActions } from '../../core/forms/house.ts'
import { useNavigation } from '../../core/navigation.ts'
import { notify } from '../../core/notices.ts'
import type { Screens } from '../../core/screens.ts'
import { useTable } from '../../core/table.ts'
import { forGame } from '../../core/translator.ts'
import { TimeTaken } from '../../table/time/time-taken.tsx'
import { useT } from '../../words.ts'
import { Button, type ButtonProps } from '../button.tsx'
import { Dialog, useOpen } from '../dialog.tsx'
import { RuleLink } from '../rule.tsx'
import { type Draft, ResumedDraft, useDraft } from './draft.tsx'
import { Fields } from './fields.tsx'

/** What the user has entered. Once there is text in it, it is kept as a draft: a choice alone is soon made again. */
function useTyped(action: AnyAction): { typed: Values; change(values: Values): void; draft: Draft<Values> } {
  const { place } = useTable()
  const [chosen, setChosen] = useState<Values>({})
  // Where the form says whom it is about, each one has a draft of their own.
  const subject = [action.label, action.command ? null : action.args, filled(action, {}).values.who]
  const draft = useDraft<Values>(`${place}.form.${JSON.stringify(subject)}`)
  const typed = draft.value ?? chosen

  function change(values: Values): void {
    const next = { ...typed, ...values }
    const hasText = filled(action, next).fields.some(({ kind, name }) => kind === 'text' && next[name])
    draft.keep(hasText ? next : undefined)
    setChosen(hasText ? {} : next)
  }

  return { typed, change, draft }
}

/** Whether the fight has moved on, or ended, since the form was opened. */
function useIsLate({ fight: id }: AnyAction): boolean {
  const { game, fights } = useTable()
  const fight = fights.find((each) => each.id === id)
  const moment = fight && game.moment?.(fight)
  const [opening] = useState(moment)
  return moment !== opening
}

export function ActionDialog({ action }: { action: AnyAction }): ReactNode {
  const t = useT()
  const table = useTable()
  const { typed, change, draft } = useTyped(action)
  const isLate = useIsLate(action)
  const form = filled(action, typed)
  const { fields, values } = form
  const passage = passageOf(action, values)

  async function send(): Promise<boolean> {
    const isDone = await submit(action, form, table.send)
    if (isDone) draft.keep(undefined)
    return isDone
  }

  function dismiss(): void {
    if (!isLate && action.revision?.isAwaited(table)) void submit(action, filled(action, {}), table.send)
  }

  return (
    <Dialog
      title={action.label}
      aside={<RuleLink rule={action.rule} />}
      submit={action.submit ?? t('ui.apply')}
      disabled={isLate ? t('ui.form.late') : obstacleTo(t, action, form)}
      onSubmit={send}
      onDismiss={dismiss}
    >
      <ResumedDraft draft={draft} />
      {action.help && <p className="hint">{action.help}</p>}
      <Fields fields={fields} values={values} onChange={change} />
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
    void action.revision?.withdraw()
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

const fetchedActions = new WeakMap<Screens, Screens['actions']>()

/** All that the game offers this seat now, or those of one pane. */
export function useActions(pane?: string): Action[] {
  const t = useT()
  const table = useTable()
  const { screens, isGm } = table
  const { focus } = useNavigation()
  const needsAll = isGm || (pane !== 'sheet' && pane !== 'roster')
  useLoaded(`${needsAll}/${t.language}`, async () => {
    if (needsAll && screens.paneActions) fetchedActions.set(screens, await screens.paneActions(t.language))
  })
  if (table.seat.role === 'spectator') return []
  const character = table.controls(focus) ? table.character(focus) : undefined
  return [
    ...screens.actions(table, forGame(t), character),
    ...(fetchedActions.get(screens)?.(table, forGame(t), character) ?? []),
    ...houseActions(table, t, focus),
  ].filter((action) => (isGm || !action.gm) && (pane === undefined || action.pane === pane))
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
  return <ActionButtons actions={useActions(pane)} />
}
