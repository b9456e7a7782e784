import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { Refusal } from '../../../engine/words/label.ts'
import { translator } from '../../../engine/words/translate.ts'
import { wordingOf } from '../../narration/wording.ts'
import { toy } from '../../testing.ts'
import { decodeText } from '../text.ts'
import { readCsv } from './read.ts'
import { writeCsv } from './write.ts'

const schema = z.strictObject({
  name: z.string().optional(),
  dice: z.int().min(1).default(1),
  bonus: z.int().max(9).default(0),
  weight: z.number().default(0),
  hands: z.enum(['one', 'two']).default('one'),
  quick: z.boolean().default(false),
  thrown: z.strictObject({ range: z.int() }).nullable().default(null),
})
const list = contentList({ kind: 'arm', rule: 'T-1', schema, entries: { axe: schema.parse({ bonus: 4, weight: 2 }) } })
const game = { ...toy, content: [list] }

const words = {
  'content.arm': ['Armes', 'Weapons'],
  'content.arm.dice': ['Dés', 'Dice'],
  'content.arm.bonus': ['Bonus', 'Bonus'],
  'content.arm.weight': ['Poids', 'Weight'],
  'content.arm.hands': ['Mains', 'Hands'],
  'content.arm.hands.one': ['À une main', 'One-handed'],
  'content.arm.hands.two': ['À deux mains', 'Two-handed'],
  'content.arm.quick': ['Rapide', 'Quick'],
  'content.arm.thrown': ['Lancée', 'Thrown'],
  'content.arm.range': ['Portée', 'Range'],
  'arm.axe': ['Hache', 'Axe'],
}
const [fr, en] = await Promise.all(
  ['fr', 'en'].map(async (language, index) =>
    translator(language, [
      ...(await wordingOf(language)),
      Object.fromEntries(Object.entries(words).map(([key, both]) => [key, both[index]])),
    ]),
  ),
)

function read(text, content = {}) {
  let ids = 0
  return readCsv(text, { game, content, list, ts: [en, fr], newId: () => `new${++ids}` })
}

const french = 'Nom;Dégâts;Poids;Mains;Rapide\nÉpée;1D+4;1,5;à deux mains;oui\n'
const sword = { name: 'Épée', dice: 1, bonus: 4, weight: 1.5, hands: 'two', quick: true, thrown: null }

describe('a list as people really save it', () => {
  it.each([
    ['French', french],
    ['English', 'Name,Dice,Bonus,Weight,Hands,Quick\nÉpée,1,+4,1.5,Two-handed,TRUE'],
    ['field ids, with tabs', 'name\tdice\tweight\thands\tquick\nÉpée\td + 4\t1.5\ttwo\tx'],
    [
      'a title, empty rows, other case, CRLF',
      'sep=;\r\nMes armes;;\r\n;;\r\n ARME ;degats;POIDS;mains;rapide;\r\n\r\nÉpée;1d+4;"1,5";A DEUX MAINS;Oui;\r\n;;;\r\n',
    ],
    ['a fence and an exponent', `\`\`\`csv\n${french.replace('1,5', '1.5E+00')}\`\`\``],
    ['Windows-1252', decodeText(Buffer.from(french, 'latin1'))],
    ['UTF-16', decodeText(Buffer.from(`\uFEFF${french}`, 'utf16le'))],
  ])('%s', (_name, text) => {
    expect(read(text)).toEqual({ content: { arm: { new1: { entry: sword } } }, warnings: [] })
  })
})

it('changes the entry of that name, keeps what the file does not say, and names what it ignores', () => {
  const { content, warnings } = read('Nom;Bonus;Portée;Couleur\nhache;5;10;rouge')
  expect(content.arm).toEqual({ axe: { entry: { ...list.entries.axe, bonus: 5, thrown: { range: 10 } } } })
  expect(warnings.map((warning) => en(warning))).toEqual(['The column “Couleur” is not known, and is left out.'])
})

it('reads grouped thousands, and leaves a row of totals out with a warning', () => {
  const { content, warnings } = read('Nom;Poids\nBélier;1.200,5\nTour;1,200.5\nTotal;2401')
  expect(Object.values(content.arm).map(({ entry }) => entry.weight)).toEqual([1200.5, 1200.5])
  expect(warnings.map((warning) => en(warning))).toEqual(['Line 4 looks like a total, and is left out.'])
})

it.each([
  ['Nom;Poids\n\n"Épée\nlongue";1\nPique;lourde', 'Line 5, Poids: “lourde” is not a number.'],
  [
    'Nom;Poids\nPique;1,250',
    'Line 2, Poids: “1,250” could be a decimal or thousands: write it with no separator, or with another number of decimals.',
  ],
  ['Nom;Bonus\nPique;10', 'Line 2, Bonus: the maximum is 9.'],
  ['Nom;Mains\nPique;trois', 'Line 2, Mains: “trois” is none of One-handed, Two-handed.'],
  ['Nom;Dégâts\nPique;beaucoup', 'Line 2, Dégâts: “beaucoup” is not a formula such as 1D+4.'],
  ['Nom;Bonus\n;2', 'Line 2, Name: a value is needed.'],
  [
    'Nom,Poids\nPique,1,5',
    'Line 2 has more cells than the header. A decimal comma needs quotes, or semicolons between cells.',
  ],
  ['Nom;Poids\nPique;1\nPIQUE;2', 'Line 3 is the same entry as line 2.'],
  ['Nom;Poids;Weight\nPique;1;2', 'Line 1: the column “Weight” comes twice.'],
  ['Nom;Poids\n"Pique;1', 'Line 2: a quotation mark is not closed.'],
  ['a;b\n1;2', 'No row of headers was found. This list’s start with: Name, Dice, Bonus, Weight, Hands, Quick.'],
])('refuses %j', (text, why) => {
  expect(() => read(text)).toThrow(expect.toSatisfy(({ reason }) => en(reason) === why))
})

it.each([fr, en])('writes no live formula, and reads its own file back (%#)', (t) => {
  const content = { arm: { odd: { entry: { ...sword, name: '=1+1;"x"', bonus: -2, thrown: { range: 8 } } } } }
  const text = writeCsv(t, { game, content }, list)
  expect(text).toContain(`\r\n"'=1+1;""x"""`)
  expect(text).toMatch(/[;,]-2[;,]/)
  expect(read(text).content.arm).toEqual({ axe: { entry: list.entries.axe }, ...content.arm })
})

it('reads or refuses any jumble, and never fails otherwise', () => {
  const piece = fc.constantFrom(
    ...'Nom Dégâts Portée id __proto__ constructor 1D+4 1,5 -2 oui hache [ { ; , " \n \t'.split(' '),
  )
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      try {
        const entries = Object.values(read(`Nom;id;Portée\n${pieces.join('')}`).content.arm)
        expect(entries.every(({ entry }) => schema.safeParse(entry).success)).toBe(true)
      } catch (thrown) {
        expect(thrown).toBeInstanceOf(Refusal)
        expect(en(thrown.reason)).not.toMatch(/csv\.|refusal\./)
      }
    }),
    { seed: 5, numRuns: 300 },
  )
})
