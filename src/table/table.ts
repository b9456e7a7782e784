import * as z from 'zod'
import { asEntities } from '../engine/entities.ts'
import type { Game } from '../engine/game.ts'
import { parse } from '../engine/parse.ts'
import type { CommandCall } from '../engine/play.ts'
import { refusingDice, type Script, scripted } from '../engine/runs/script.ts'
import { byName, type Id, idSchema, nameSchema } from '../engine/state.ts'
import { Refusal } from '../engine/words/label.ts'
import type { Language } from '../engine/words/translate.ts'
import { characterOf } from './campaign/away.ts'
import { privateCompany } from './campaign/groups.ts'
import { putInOrder } from './campaign/opening.ts'
import { type FormerSeat, formerSeats } from './campaign/seats/former-seats.ts'
import { playableCharacters, type Seat, seatHolding, seatsOf } from './campaign/seats/seats.ts'
import type { CampaignEntities, WholeState } from './entities.ts'
import { lastAction, reverted } from './journal/history.ts'
import { type Entry, type Ledger, lastSeq } from './journal/journal.ts'
import { type Surroundings, Transaction } from './journal/transaction.ts'
import type {
  EntryView,
  Glimpse,
  HistoryView,
  Invitation,
  LogPage,
  SeatRequest,
  Seen,
  View,
  ViewOptions,
} from './protocol.ts'
import { checkCommandNames, dispatch } from './running/dispatch.ts'
import { refuseIfLate } from './running/lateness.ts'
import { LogIndex } from './search/log.ts'
import type { PageFound } from './search/pages.ts'
import { findPages } from './search/pages.ts'
import { type Pause, searchSchema } from './search/search.ts'
import { addPicture, hashesIn } from './showing/pictures.ts'
import { withWholePortraits } from './showing/portraits.ts'
import type { Page } from './story/page.ts'
import { withKnownIds } from './views/known-ids.ts'
import { leanView } from './views/lean.ts'
import { entriesAmong, entryReadBy, logPage, onlooker, querySchema } from './views/queries.ts'
import { entryFor } from './views/veil.ts'
import { viewFor } from './views/views.ts'
import { refuse } from './words.ts'

/** The entries that a command wrote. Show them to a seat with `Table.show`. */
export interface Outcome {
  added: readonly Entry[]
  revised: readonly Entry[]
}

export interface SubmitOptions {
  /** A command sent again with the same id applies once. */
  id?: string
  /** Takes every die and choice from a script, in place of the seats. */
  script?: Script
  /** What its sender saw. Without this, it applies to the table as it stands. */
  seen?: Seen | undefined
}

const seatRequest = z.strictObject({
  name: nameSchema,
  role: z.enum(['player', 'spectator']),
  character: idSchema.optional(),
})
const maxSeats = 50

/** A campaign in play. Every change goes through `submit`, and is in the ledger before it returns. */
export class Table {
  readonly game: Game
  readonly #ledger: Ledger
  readonly #surroundings: Surroundings
  #entities: WholeState
  #lastSeq: number
  /** The last two actions that are not undone, oldest first. Kept, since finding them may mean reading far back. */
  #latest: (Entry | undefined)[] = []
  readonly #indexes = new Map<Language, LogIndex>()

  /** Opens a campaign that `createCampaign` has put in this ledger, and upgrades it if an earlier release did. */
  constructor(game: Game, ledger: Ledger, surroundings: Surroundings) {
    checkCommandNames(game)
    this.game = game
    this.#ledger = ledger
    this.#surroundings = surroundings
    this.#entities = asEntities<CampaignEntities>(putInOrder(game, ledger, surroundings))
    this.#lastSeq = lastSeq(ledger)
  }

  /** The whole state, secrets included. Do not change it. */
  get entities(): WholeState {
    return this.#entities
  }

  seat(id: Id): Seat | undefined {
    return this.#entities.get(`seat:${id}`)
  }

  /** Applies a command, or throws a `Refusal` and changes nothing. */
  submit(
    seatId: Id,
    call: CommandCall,
    { id = this.#surroundings.newId(), script, seen }: SubmitOptions = {},
  ): Outcome {
    const seat = this.#admitted(seatId)
    const receipt = `${seat.id}/${id}`
    if (this.#ledger.hasReceipt(receipt)) return { added: [], revised: [] }
    return this.#transact(receipt, (tx) => {
      const sources = script && scripted(script, this.#surroundings.dice, this.#surroundings.newId)
      tx.script = sources
      try {
        dispatch(tx, seat, call)
      } catch (thrown) {
        throw thrown instanceof Refusal ? withKnownIds(thrown, this.game, seat, call, () => this.view(seatId)) : thrown
      }
      if (seen) refuseIfLate({ tx, before: this.#entities, seat, call }, seen)
      sources?.finish()
    })
  }

  /** What someone with an invitation may know. Every player has one, so it leaves out the private groups. */
  invitation(): Invitation {
    const apart = privateCompany(this.#entities)
    const characters = playableCharacters(this.#entities)
      .filter(({ id }) => !apart.includes(id))
      .sort(byName)
      .map(({ id, name }) => ({ id, name, taken: seatHolding(this.#entities, id) !== undefined }))
    return { ...this.#entities.get('campaign'), characters }
  }

  /** Makes a seat that waits for the GM to admit it. */
  requestSeat(request: SeatRequest): Id {
    const { name, role, character } = parse(seatRequest, request)
    if (character && !this.#mayBeAskedFor(character)) refuse('unknownCharacter')
    if (seatsOf(this.#entities).length >= maxSeats) refuse('tooManySeats', { limit: maxSeats })
    const id = this.#surroundings.newId()
    const seat: Seat = { id, name, role, admitted: false, characters: character ? [character] : [], realDice: false }
    this.#transact(id, (tx) => tx.set(`seat:${id}`, seat))
    return id
  }

  /** For the GM. Gives the name by which pages refer to it, or throws a `Refusal` and changes nothing. */
  addPicture(seatId: Id, file: string, bytes: Uint8Array): string {
    this.#gm(seatId)
    let name = file
    this.#transact(`picture/${this.#surroundings.newId()}`, (tx) => {
      name = addPicture(tx, file, bytes)
    })
    return name
  }

  /** The bytes of a picture that is in this seat's view. Any other is refused as unknown. */
  picture(seatId: Id, hash: string): Uint8Array {
    const isSeen = hashesIn(viewFor(this.game, this.#entities, this.#seat(seatId))).has(hash)
    return (isSeen && this.#ledger.picture?.(hash)) || refuse('unknownPicture')
  }

  view(seatId: Id, options: ViewOptions = {}): View {
    const seat = this.#seat(seatId)
    const view = this.#asAsked(viewFor(this.game, this.#entities, seat), options)
    if (seat.role === 'gm') view.history = this.history(seatId)
    return view
  }

  show(seatId: Id, entries: readonly Entry[]): EntryView[] {
    const seat = this.#seat(seatId)
    return entries.flatMap((entry) => entryFor(this.game, seat, entry) ?? [])
  }

  /** The latest page of the log, or the page before an entry. */
  log(seatId: Id, before?: Id, { lean }: ViewOptions = {}): LogPage {
    return logPage(this.game, this.#ledger, this.#seat(seatId), { before, brief: lean })
  }

  /** Checks and answers a `Query`, or throws a `Refusal`. */
  query(seatId: Id, given: unknown, options: ViewOptions = {}): LogPage | EntryView[] | Glimpse | FormerSeat[] {
    const query = parse(querySchema, given)
    const seat = this.#seat(seatId)
    if (query.type === 'reverted') return this.reverted(seatId, query.entry)
    if (query.type === 'log') return logPage(this.game, this.#ledger, this.#viewer(seat, query), query, seat)
    if (query.type === 'entry')
      return [entryReadBy(this.game, this.#viewer(seat, query), this.#ledger.entry(query.id), seat) ?? []].flat()
    this.#gm(seatId)
    if (query.type === 'formerSeats') return formerSeats(this.#entities, this.#ledger)
    if (query.type === 'entries')
      return entriesAmong(this.game, this.#ledger, query.asPlayers ? onlooker(query.group) : seat, query.ids)
    const other = this.#viewer(seat, { ...query, asPlayers: true })
    return {
      view: this.#asAsked(this.#viewAs(other), options),
      log: logPage(this.game, this.#ledger, other, { brief: options.lean }, seat),
    }
  }

  /** Checks and answers a `Search`, or throws a `Refusal`. It awaits `pause` often, so that other work can go on. */
  async search(seatId: Id, given: unknown, pause: Pause = () => undefined): Promise<LogPage | PageFound[]> {
    const search = parse(searchSchema, given)
    const reader = this.#admitted(seatId)
    const seat = this.#viewer(reader, search)
    if (search.type === 'searchLog') return this.#index(search.language).search(seat, reader, search, pause)
    const view = search.asPlayers ? this.#viewAs(seat) : viewFor(this.game, this.#entities, seat)
    return findPages(view, search, pause)
  }

  /** Reads the whole log, which the first search to reach its start would otherwise have to do. */
  prepareSearch(language: Language, pause: Pause = () => undefined): Promise<void> {
    return this.#index(language).complete(pause)
  }

  /** What undoing this entry, or the latest, would revert. Newest first. */
  reverted(seatId: Id, entry?: Id): EntryView[] {
    return this.show(this.#gm(seatId).id, reverted(this.#ledger, this.#entities, entry))
  }

  /** What Undo and Redo would act on. */
  history(seatId: Id): HistoryView {
    const gm = this.#gm(seatId)
    const undone = this.#entities.get('redo')?.at(-1)?.entries[0]
    const brief = (entry: Entry | undefined): EntryView | null =>
      (entry && entryFor(this.game, gm, gistOf(entry))) ?? null
    if (this.#latest.length === 0) this.#latest = [lastAction(this.#ledger)]
    return { undo: brief(this.#latest.at(-1)), redo: brief(undone ? this.#ledger.entry(undone) : undefined) }
  }

  /** A page may be older than a private group. Its members pass whatever has become of them, or a refusal would tell. */
  #mayBeAskedFor(who: Id): boolean {
    const character = characterOf(this.#entities, who)
    const isApart = character?.role === 'player' && privateCompany(this.#entities).includes(who)
    return isApart || playableCharacters(this.#entities).some(({ id }) => id === who)
  }

  #index(language: Language): LogIndex {
    const index = this.#indexes.get(language) ?? new LogIndex(this.game, this.#ledger, language)
    this.#indexes.set(language, index)
    return index
  }

  /** The seat for which a query is answered: the GM may ask as another. */
  #viewer(own: Seat, as: { asPlayers?: boolean | undefined; seat?: Id | undefined; group?: Id | undefined }): Seat {
    if (!as.asPlayers) return own
    this.#gm(own.id)
    return as.seat === undefined ? onlooker(as.group) : this.#admitted(as.seat)
  }

  /** Another's view, for the GM. A player's own pages stay their own. */
  #viewAs(seat: Seat): View {
    const parts = Object.entries(viewFor(this.game, this.#entities, seat))
    return Object.fromEntries(parts.filter(([key, part]) => !key.startsWith('page:') || (part as Page).shared))
  }

  #asAsked(view: View, { lean, wants }: ViewOptions): View {
    if (lean) return leanView(this.game, this.#entities.get('content'), view, wants)
    return Object.fromEntries(withWholePortraits(this.#ledger, Object.entries(view)))
  }

  #seat(id: Id): Seat {
    return this.seat(id) ?? refuse('unknownSeat')
  }

  #admitted(id: Id): Seat {
    const seat = this.#seat(id)
    return seat.admitted ? seat : refuse('notAdmitted')
  }

  #gm(id: Id): Seat {
    const seat = this.#admitted(id)
    return seat.role === 'gm' ? seat : refuse('gmOnly')
  }

  #transact(receipt: string, work: (tx: Transaction) => void): Outcome {
    const tx = new Transaction(this.game, this.#ledger, this.#surroundings, this.#entities, this.#lastSeq)
    refusingDice(() => work(tx))
    this.#ledger.commit({ ...tx.toCommit(receipt), previous: this.#entities })
    this.#entities = tx.entities
    this.#lastSeq += tx.added.length
    const isRedo = tx.revised.some(({ undone }) => !undone)
    const standing = isRedo ? [] : this.#latest.filter((action) => !tx.revised.some(({ id }) => id === action?.id))
    this.#latest = [...standing, ...tx.added.filter(({ kind }) => kind === 'action').map(gistOf)].slice(-2)
    return { added: tx.added, revised: tx.revised }
  }
}

/** Enough to say what an action was. */
function gistOf(entry: Entry): Entry {
  return { ...entry, events: entry.events.slice(0, 3), changes: [], reads: [], writes: [] }
}
