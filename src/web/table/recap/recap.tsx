import { type ReactNode, useState } from 'react'
import { entitiesOfKind } from '../../../engine/entities.ts'
import type { Id } from '../../../engine/state.ts'
import { marksOf, postsOf } from '../../../table/campaign/notebook/posts.ts'
import { markups, type RecapFormat } from '../../../table/narration/markup.ts'
import { type Post, postText } from '../../../table/narration/post.ts'
import { recap } from '../../../table/narration/recap.ts'
import { recapWording } from '../../../table/narration/wording.ts'
import type { EntryView, LogPage } from '../../../table/protocol.ts'
import type { EveningHead } from '../../../table/views/heads.ts'
import { useLoaded } from '../../core/browser/loading.ts'
import { choicesOf } from '../../core/forms/fields.ts'
import { MoreWords } from '../../core/more-words.tsx'
import { useWanted } from '../../core/network/use-wanted.ts'
import { notify } from '../../core/notices.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Choices, Flag } from '../../parts/forms/inputs.tsx'
import { Problem } from '../../parts/problem.tsx'
import { useT, word } from '../../words.ts'
import { CopyBox } from './copy-box.tsx'
import { eveningsOf } from './evenings.ts'
import { entriesOf, type Scope } from './stretches.ts'

function scopesOf(table: TableClient, entry: EntryView | undefined, isGiven: boolean): Scope[] {
  const ofFight: Scope[] = entry?.fight ? ['round', 'fight'] : []
  if (isGiven) return ['entry', ...ofFight, 'onwards']
  if (!table.isGm) return ['evening', ...ofFight]
  return table.view.posted || table.view.posts ? ['post', 'evening', ...ofFight] : ['evening', ...ofFight, 'post']
}

interface RecapProps {
  entry?: EntryView
  /** `before` is what was played before the first evening was begun. */
  evening?: EveningHead | 'before'
}

function RecapDialog({ entry: given, evening: past }: RecapProps): ReactNode {
  const t = useT()
  const table = useTable()
  const { game, isGm, log } = table
  const entry = given ?? log.entries.findLast(({ fight, undone }) => fight && !undone)
  const evening = past === 'before' ? undefined : (past ?? eveningsOf(table).at(-1))
  const whole = evening && table.view[`evening:${evening.id}`]
  const hasSummary = useWanted(evening && `evening:${evening.id}`) || whole !== undefined
  const scopes: Scope[] = past ? ['evening'] : scopesOf(table, entry, given !== undefined)
  const [scope, setScope] = useState(scopes[0] ?? 'evening')
  const [arithmetic, setArithmetic] = useState(scope !== 'evening')
  const [hasSecrets, setSecrets] = useState(false)
  const [group, setGroup] = useState<Id>()
  const groups = table.groups.filter((each) => each.private).map(({ id, name }) => ({ value: id, label: name }))
  const asPlayers = isGm && !hasSecrets
  const lastId = log.entries.at(-1)?.id
  const readers = { asPlayers, group: asPlayers ? group : undefined }
  const marks = marksOf(postsOf(table.view), readers.group)
  const { value, failure } = useLoaded<LogPage | (Post & { more: boolean; lastId: Id | undefined })>(
    JSON.stringify([scope, readers, marks.at(-1), t.language]),
    async () => {
      // A post brings a renderer and the game's fight screens with it, which a plain recap does not need.
      if (scope === 'post') return { lastId, ...(await (await import('./post.ts')).nextPost(table, t, readers)) }
      const page = await entriesOf(table, { scope, entry, evening, ...readers })
      if (scope !== 'onwards') return page
      return { lastId, revised: [], ...page, ...(await (await import('./post.ts')).closingOf(table, t, readers)) }
    },
  )
  const post = value && 'turns' in value ? value : undefined

  function textIn(format: RecapFormat): string {
    const { escape: safe, strong } = markups[format]
    const options = { format, arithmetic }
    if (post) return postText(game, t, post, options)
    const opening =
      scope === 'evening' && whole ? [strong(safe(whole.name)), ...whole.summary.split('\n').map(safe)] : []
    const everyone = [...table.roster, ...entitiesOfKind(table.entities, 'awayHead')]
    const roles = Object.fromEntries(everyone.map(({ id, role }) => [id, role]))
    const told = recap(game, t, value?.entries ?? [], { ...options, highlights: scope === 'evening', roles })
    return [...opening, told].filter(Boolean).join('\n\n')
  }

  async function markPosted(): Promise<void> {
    if (await table.send('markPosted', { entry: post?.lastId, group: readers.group })) notify(word('ui.recap.posted'))
  }

  return (
    <CopyBox title={t('ui.recap')} textIn={value && hasSummary ? textIn : undefined}>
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
          <Button small disabled={!post} onClick={markPosted}>
            {t('ui.recap.markPosted')}
          </Button>
        )}
        {scope === 'post' && marks.length > 1 && (
          <Button small look="quiet" onClick={() => table.send('unmarkPosted', { group: readers.group })}>
            {t('ui.recap.unmark')}
          </Button>
        )}
      </div>
      {value?.more && <p className="hint">{t('ui.recap.cut', { count: value.entries.length })}</p>}
      <Problem label={failure} />
    </CopyBox>
  )
}

/** A stretch of the log to paste elsewhere: around an entry, an evening, or else the latest. */
export function Recap(props: RecapProps): ReactNode {
  const isReady = useWanted('eveningHead:', 'awayHead:')
  return <MoreWords words={recapWording}>{isReady && <RecapDialog {...props} />}</MoreWords>
}
