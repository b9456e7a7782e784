import { EyeOff, Smartphone } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { CharacterView } from '../../../table/protocol.ts'
import { useLoaded } from '../../core/browser/loading.ts'
import type { AnyAction } from '../../core/forms/actions.ts'
import { resolve, type Values } from '../../core/forms/fields.ts'
import { callOf, type FilledForm, filled, obstacleTo, submit } from '../../core/forms/filled.ts'
import { MoreWords } from '../../core/more-words.tsx'
import type { CalledCheck } from '../../core/screens.ts'
import { useTable } from '../../core/table.ts'
import { forGame } from '../../core/translator.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog, useClose } from '../../parts/dialog.tsx'
import { Fields } from '../../parts/forms/fields.tsx'
import { RuleLink } from '../../parts/rule.tsx'
import { useT, words } from './words.ts'

/** The group's own form, with only the party and what may be adjusted. */
function formOf(check: CalledCheck, typed: Values): FilledForm {
  const party = filled(check.group as AnyAction, check.values).fields.filter(({ name }) => name === 'party')
  const shown = resolve([...check.fields, ...party], typed)
  const values = { ...check.values, ...shown.values }
  return { fields: shown.fields, values, sent: values, isUntouched: false }
}

function CheckForm({ check }: { check: CalledCheck }): ReactNode {
  const t = useT()
  const close = useClose()
  const { send, screens, roster, holder } = useTable()
  const [typed, setTyped] = useState<Values>({})
  const group = check.group as AnyAction
  const form = formOf(check, typed)
  const obstacle = roster.length === 0 ? t('written.nobody') : obstacleTo(t, group, form)
  // A player with no phone still has points to stake: the GM is asked in their place.
  const isPlayed = ({ id, role }: CharacterView): boolean =>
    (form.values.party as string[]).includes(id) && (role === 'player' || holder(id) !== undefined)
  const mayAsk = !screens.diceless && roster.some(isPlayed)

  function call(how: { secret?: true; atOnce?: true }): Promise<boolean> {
    const values = { ...form.values, ...how }
    return submit(group, { ...form, values, sent: values }, send)
  }
  const callAndClose = (how: Parameters<typeof call>[0]) => async (): Promise<void> => {
    if (await call(how)) close()
  }

  return (
    <Dialog
      title={check.title}
      aside={<RuleLink rule={group.rule} />}
      submit={t(screens.diceless ? 'written.compare' : 'written.roll')}
      disabled={obstacle}
      onSubmit={() => call({ atOnce: true })}
      footer={
        <Button icon={EyeOff} disabled={Boolean(obstacle)} onClick={callAndClose({ secret: true })}>
          {t('written.secretly')}
        </Button>
      }
    >
      <Fields fields={form.fields} values={form.values} onChange={(change) => setTyped({ ...typed, ...change })} />
      {group.command ? group.preview?.(form.values) : group.preview?.(form.values, callOf(group, form.values))}
      {mayAsk && (
        <div className="written-ask">
          <Button small icon={Smartphone} disabled={Boolean(obstacle)} onClick={callAndClose({})}>
            {t('written.ask')}
          </Button>
          <p className="hint">{t('written.ask.help')}</p>
        </div>
      )}
    </Dialog>
  )
}

export function CheckDialog({ args }: { args: Values }): ReactNode {
  const t = useT()
  const table = useTable()
  const { value: screen, failure } = useLoaded(table.game.id, table.screens.writtenCheck)
  if (failure) return <Dialog title={t(failure)} />
  return (
    <MoreWords words={words}>{screen && <CheckForm check={screen.calledCheck(table, forGame(t), args)} />}</MoreWords>
  )
}
