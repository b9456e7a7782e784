import { type ReactNode, useState } from 'react'
import type { Fight, Id } from '../../../engine/state.ts'
import type { Evening } from '../../../table/campaign/notebook.ts'
import { markups, type RecapFormat } from '../../../table/narration/markup.ts'
import { type OpenQuestion, questionsText } from '../../../table/narration/post.ts'
import { recap } from '../../../table/narration/recap.ts'
import type { EntryView } from '../../../table/protocol.ts'
import { useLoaded } from '../../core/browser/loading.ts'
import { partsOf } from '../../core/connection.ts'
import { choicesOf } from '../../core/fields.ts'
import { notify } from '../../core/notices.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Choices, Flag } from '../../parts/forms/inputs.tsx'
import { type Translator, useT, word } from '../../words.ts'
import { CopyBox } from '../copy-box.tsx'
import { entriesOf, type Scope } from './stretches.ts'

/** The prompts that wait for players' characters, whether or not those players have a seat. */
async function openQuestions(table: TableClient, asPlayers: boolean, group: Id | undefined): Promise<OpenQuestion[]> {
  const view = partsOf(asPlayers ? await table.connection.query({ type: 'viewAs', group }) : table)
  return table.pendings.map(({ id, prompts }) => {
    const story = view[`pending:${id}`]
    const asked = prompts.flatMap((prompt) => {
      const seen = table.characterView(prompt.who)
      const isGms = prompt.kind === 'dice' ? prompt.secret : prompt.gm
      return story && seen && seen.role !== 'foe' && view[`figure:${seen.id}`] && !isGms
        ? [{ name: seen.name, prompt }]
        : []
    })
    return { story, prompts: asked }
  })
}

/** Which players' characters a fight waits for, and what it asks of them. */
function awaitedIn(table: TableClient, t: Translator, fight: Fight): string[] {
  const { awaited, question } = table.screens.status(fight, table)
  const names = awaited.flatMap((id) =>
    table.characterView(id)?.role === 'player' ? (table.characterView(id)?.name ?? []) : [],
  )
  return names.length === 0 ? [] : [t('ui.awaited', { names: names.join(', ') }), ...(question ? [t(question)] : [])]
}

function scopesOf(table: TableClient, entry: EntryView | undefined, isGiven: boolean): Scope[] {
  const ofFight: Scope[] = entry?.fight ? ['round', 'fight'] : []
  if (isGiven) return ['entry', ...ofFight, 'onwards']
  if (!table.isGm) return ['evening', ...ofFight]
  return table.view.posted ? ['post', 'evening', ...ofFight] : ['evening', ...ofFight, 'post']
}

/** A stretch of the log to paste elsewhere: around an entry, an evening, or else the latest. */
export function Recap({ entry: given, evening: past }: { entry?: EntryView; evening?: Evening }): ReactNode {
  const t = useT()
  const table = useTable()
  const { game, isGm, log } = table
  const entry = given ?? log.entries.findLast(({ fight, undone }) => fight && !undone)
  const evening = past ?? table.evenings.at(-1)
  const scopes: Scope[] = past ? ['evening'] : scopesOf(table, entry, given !== undefined)
  const [scope, setScope] = useState(scopes[0] ?? 'evening')
  const [arithmetic, setArithmetic] = useState(scope !== 'evening')
  const [hasSecrets, setSecrets] = useState(false)
  const [group, setGroup] = useState<Id>()
  const groups = table.groups.filter((each) => each.private).map(({ id, name }) => ({ value: id, label: name }))
  const asPlayers = isGm && !hasSecrets
  const lastId = log.entries.at(-1)?.id
  const { value, failure } = useLoaded([scope, asPlayers, group, table.view.posted].join(), async () => ({
    ...(await entriesOf(table, { scope, entry, evening, asPlayers, group })),
    questions: scope === 'post' || scope === 'onwards' ? await openQuestions(table, asPlayers, group) : [],
    lastId,
  }))

  const isRead = ({ fighters }: Fight): boolean =>
    !asPlayers ||
    table.groups.every(
      ({ id, members, private: isPrivate }) => !isPrivate || id === group || !members.some((who) => who in fighters),
    )

  function textIn(format: RecapFormat): string {
    const { escape: safe, strong } = markups[format]
    const options = { format, arithmetic }
    const opening =
      scope === 'evening' && evening ? [strong(safe(evening.name)), ...evening.summary.split('\n').map(safe)] : []
    const questions = questionsText(game, t, value?.questions ?? [], options)
    const fights = scope === 'post' ? table.fights.filter(isRead) : []
    const closing = questions || fights.flatMap((fight) => awaitedIn(table, t, fight).map(safe)).join('\n')
    return [...opening, recap(game, t, value?.entries ?? [], options), closing].filter(Boolean).join('\n\n')
  }

  async function markPosted(): Promise<void> {
    if (await table.send('markPosted', { entry: value?.lastId })) notify(word('ui.recap.posted'))
  }

  return (
    <CopyBox title={t('ui.recap')} textIn={value && textIn}>
      {scopes.length > 1 && (
        <Choices
          unlabelled
          label={t('ui.recap.scope')}
          options={choicesOf(t, 'ui.recap.scope', scopes)}
          value={scope}
          onChange={setScope}
        />
      )}
      {asPlayers && groups.length > 0 && (
        <Choices
          label={t('ui.recap.readers')}
          options={[{ value: undefined, label: t('ui.viewAs.all') }, ...groups]}
          value={group}
          onChange={setGroup}
        />
      )}
      <div className="row preferences">
        <Flag label={t('ui.recap.arithmetic')} value={arithmetic} onChange={setArithmetic} />
        {isGm && <Flag label={t('ui.recap.secrets')} value={hasSecrets} onChange={setSecrets} />}
        {scope === 'post' && (
          <Button small onClick={markPosted}>
            {t('ui.recap.markPosted')}
          </Button>
        )}
      </div>
      {value?.more && <p className="hint">{t('ui.recap.cut', { count: value.entries.length })}</p>}
      {failure && <p role="alert">{t(failure)}</p>}
    </CopyBox>
  )
}
