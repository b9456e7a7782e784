import { type FormEvent, type ReactNode, useState } from 'react'
import { useLoaded } from '../core/browser/loading.ts'
import { keepPlace, type Place, placeKey } from '../core/browser/places.ts'
import { go } from '../core/browser/route.ts'
import { recall, remember } from '../core/browser/storage.ts'
import { call } from '../core/network/api.ts'
import { attempt } from '../core/notices.ts'
import { Wording } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { TextInput } from '../parts/forms/inputs.tsx'
import { Problem } from '../parts/problem.tsx'
import { Cover } from './cover.tsx'
import { readCode } from './personal-code.ts'
import { refuse, useT, words } from './words.ts'

function CodeForm(): ReactNode {
  const t = useT()
  const [typed, setTyped] = useState('')

  function submit(event: FormEvent): void {
    event.preventDefault()
    go(`seat/${readCode(typed)}`)
  }

  return (
    <form className="stack" onSubmit={submit}>
      <TextInput label={t('return.code')} hint={t('return.code.help')} value={typed} onChange={setTyped} />
      <div className="row">
        <Button submit look="primary" disabled={readCode(typed) === ''}>
          {t('return.find')}
        </Button>
      </div>
    </form>
  )
}

/** Whose seat the code opens, and who else this browser sits as at that table. */
async function lookUp(code: string) {
  const found = await call('GET seat', code || refuse('denied'))
  const key = placeKey(found.id, 'guest')
  const held = recall<Record<string, Place>>('places')?.[key]
  const other = held && (await call('GET seat', held.token).catch(() => undefined))?.seat
  return { ...found, key, displaced: other?.id === found.seat.id ? undefined : other?.name }
}

function Claim({ code }: { code: string }): ReactNode {
  const t = useT()
  const { value: found, failure } = useLoaded(code, () => lookUp(code))
  if (failure) {
    const isUnknown = 'key' in failure && failure.key === 'refusal.denied'
    return (
      <>
        <Problem label={isUnknown ? t('return.unknown') : failure} />
        <CodeForm />
      </>
    )
  }
  if (!found) return null
  const { key, name, game, seat, displaced } = found

  async function sit(): Promise<void> {
    const { token } = await call('POST seat/open', code)
    remember(`code.${key}`, code)
    keepPlace(key, { token, name, game })
    go(`table/${key}`, { replace: true })
  }

  return (
    <>
      <p>{t('return.found', { name: seat.name, campaign: name })}</p>
      {displaced && <p className="toned dire">{t('return.displaces', { name: displaced })}</p>}
      <div className="row">
        <Button look="primary" onClick={() => attempt(sit)}>
          {t('return.sit')}
        </Button>
      </div>
    </>
  )
}

/** `#/seat/<code>` is a player's personal link. Without a code, it asks for one. */
export function Return({ code }: { code: string | undefined }): ReactNode {
  const t = useT()
  return (
    <Cover>
      <section className="stack">
        <h2>{t('ui.join.return')}</h2>
        <Wording more={words}>{code ? <Claim key={code} code={readCode(code)} /> : <CodeForm />}</Wording>
      </section>
    </Cover>
  )
}
