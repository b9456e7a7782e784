import * as z from 'zod'
import { clone, overlay } from '../../engine/data.ts'
import type { Game } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import { proceedAround } from '../../engine/rules/fights.ts'
import {
  type Character,
  idSchema,
  maxCoins,
  nameSchema,
  partySchema,
  roles,
  taglineSchema,
} from '../../engine/state.ts'
import { tableLists } from '../campaign/lists/lists.ts'
import { unknownEntries } from '../campaign/lists/unknown-entries.ts'
import { maxTextLength } from '../campaign/notebook/notebook.ts'
import { sideOf } from '../campaign/sides.ts'
import { refuse } from '../words.ts'
import { type TablePlay, tableCommand } from './command.ts'
import { bringTo, dropFromGroups } from './groups.ts'

const maxCharacters = 500

const arrival = z.strictObject({
  /** A whole sheet, or the fields that differ from the template's. */
  sheet: z.record(z.string(), z.unknown()).default({}),
  template: z.string().optional(),
  /** For scripts, which need to name the character later. */
  id: idSchema.optional(),
  name: nameSchema.optional(),
  role: z.enum(roles).optional(),
  hidden: z.boolean().optional(),
  notes: z.string().max(maxTextLength).optional(),
})

/** Refuses the command if the stage cannot take one more. */
export function checkRoom(play: TablePlay): void {
  if (play.count('character') >= maxCharacters) refuse('tooManyCharacters', { limit: maxCharacters })
}

export function rosterCommands(game: Game) {
  function enter(play: TablePlay, sheet: unknown): Character {
    const character = parse(game.sheet.schema, clone(sheet))
    if (play.has('character', character.id) || play.read(`away:${character.id}`))
      refuse('idTaken', { id: character.id })
    checkRoom(play)
    play.put('character', character)
    play.report({ type: 'characterAdded', who: character.id, ...(character.hidden && { backstage: true }) })
    game.sheet.settle(play, character)
    return character
  }

  return {
    /** A sheet may name entries that the lists lack: it may come from another campaign, or they may be added next. */
    addCharacters: tableCommand({
      args: z.strictObject({
        characters: z.array(arrival).min(1).max(100),
        fight: idSchema.optional(),
        /** They arrive where this group is: if it is private, other players do not learn of them. */
        group: idSchema.optional(),
      }),
      access: 'gm',
      overrides: true,
      run(play, args) {
        const fight = args.fight === undefined ? undefined : play.fight(args.fight)
        for (const { sheet, template, notes, id = play.newId(), ...given } of args.characters) {
          const base = template === undefined ? {} : tableLists(game).templates.get(play, template)?.sheet
          if (!base) refuse('unknownTemplate', { template: template ?? '' })
          const character = enter(play, overlay(base, { ...sheet, ...given, id }))
          if (notes) play.write(`notes:${id}`, notes)
          if (args.group !== undefined) bringTo(play, args.group, character)
          if (fight) game.fight.join(play, fight, character, sideOf(character))
        }
        if (fight) game.fight.proceed(play, fight)
      },
    }),

    /** Someone who is a name, and has no figures yet. */
    addNeutral: tableCommand({
      args: z.strictObject({
        name: nameSchema,
        tagline: taglineSchema.optional(),
        id: idSchema.optional(),
        hidden: z.boolean().default(true),
        /** As for `addCharacters`. */
        group: idSchema.optional(),
      }),
      access: 'gm',
      overrides: true,
      run(play, { id = play.newId(), group, ...given }) {
        const character = enter(play, { ...given, id, role: 'neutral', figureless: true })
        if (group !== undefined) bringTo(play, group, character)
      },
    }),

    /** Lets the players know of characters who were backstage. */
    bringOn: tableCommand({
      args: z.strictObject({ party: partySchema }),
      access: 'gm',
      overrides: true,
      run(play, { party }) {
        const waiting = party.map((who) => play.character(who)).filter(({ hidden }) => hidden)
        if (waiting.length === 0) refuse('nothingChanged')
        for (const character of waiting) {
          character.hidden = false
          play.report({ type: 'characterAppeared', who: character.id })
          game.sheet.settle(play, character)
          proceedAround(play, game.fight, character.id)
        }
      },
    }),

    /** Replaces a character's figures. They keep their id, name, role, face, notes, and what players know of them. */
    setFigures: tableCommand({
      args: z.strictObject({ who: idSchema, sheet: arrival.shape.sheet }),
      access: 'gm',
      overrides: true,
      run(play, { who, sheet }) {
        const old = play.character(who)
        const { name, role, hidden, revealed, tagline, purse, house } = old
        const identity = { id: who, name, role, hidden, revealed, tagline, figureless: undefined }
        const character = parse(game.sheet.schema, JSON.parse(JSON.stringify({ purse, house, ...sheet, ...identity })))
        const [unknown] = unknownEntries(game, play, character)
        if (unknown) throw unknown.refusal
        // What someone without figures carries was handed to them in play.
        const received = old.figureless
          ? game.goods.carried(old, play).filter(({ count, isPacked }) => count > 0 && !isPacked)
          : []
        if (old.figureless && sheet.purse !== undefined)
          character.purse = Math.min(maxCoins, (character.purse ?? 0) + (purse ?? 0))
        const fight = play.fightOf(who)
        const side = fight?.fighters[who]?.side
        // Their place in a fight may name weapons that they no longer have.
        if (fight) game.fight.leave(play, fight, who)
        play.put('character', character)
        play.report({ type: 'figuresSet', who })
        for (const { thing, count } of received) game.goods.give(play, character, thing, count)
        game.sheet.settle(play, character)
        if (!fight || side === undefined) return
        game.fight.join(play, fight, character, side)
        game.fight.proceed(play, fight)
      },
    }),

    /** Builds a character by the game's rules of creation. A player who sends it holds the character. */
    createCharacter: tableCommand({
      args: z.strictObject({
        name: nameSchema,
        draft: z.record(z.string(), z.unknown()),
        id: idSchema.optional(),
        role: z.enum(roles).default('player'),
        /** Lets a draft through that breaks the game's limits. */
        waive: z.boolean().default(false),
        hidden: z.boolean().default(false),
        /** As for `addCharacters`. */
        group: idSchema.optional(),
      }),
      access: 'player',
      reserved: ({ id, role, waive, hidden, group }) =>
        waive || hidden || role !== 'player' || id !== undefined || group !== undefined,
      run(play, { name, role, waive, hidden, id = play.newId(), ...args }, isGm = false) {
        const { creation } = game
        const context = { clock: play.clock, settings: play.settings, content: play.content, isGm }
        const draft = parse(creation.draft, args.draft)
        const { faults } = creation.review(draft, context)
        if (faults[0] && !waive) refuse('creationFault', { fault: faults[0].label })
        const character = enter(play, { ...creation.build(draft, context), id, name, role, hidden })
        if (args.group !== undefined) bringTo(play, args.group, character)
        for (const { label, rule } of faults) play.report({ type: 'limitWaived', who: id, fault: label, rule })
      },
    }),

    removeCharacter: tableCommand({
      args: z.strictObject({ who: idSchema }),
      access: 'gm',
      overrides: true,
      run(play, { who }) {
        play.character(who)
        const fight = play.fightOf(who)
        if (fight) game.fight.leave(play, fight, who)
        play.remove('character', who)
        dropFromGroups(play, [who])
        play.report({ type: 'characterRemoved', who })
        if (fight) game.fight.proceed(play, fight)
      },
    }),
  }
}
