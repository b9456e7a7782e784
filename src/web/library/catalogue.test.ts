import { expect, it } from 'vitest'
import { folded } from '../../engine/words/text.ts'
import { search } from './catalogue.ts'

const rows = [
  ['Collet', 'Trop faible pour un ours.'],
  ['Béret de velours'],
  ['Peau d’ours'],
  ['Ourson'],
  ['Ours'],
  ['Loup'],
].map(([name, description]) => ({ name, names: folded(`${name} `), listing: { description } }))
const found = (typed) => search(rows, typed).map(({ name }) => name)

it('finds the very name first, and a mention in a text last', () => {
  expect(found('OURS')).toEqual(['Ours', 'Ourson', 'Peau d’ours', 'Béret de velours', 'Collet'])
})

it('wants every word, in any order', () => {
  expect(found("d'ours peau")).toEqual(['Peau d’ours'])
})

it('keeps the order of a list while nothing is typed', () => {
  expect(search(rows, '')).toEqual(rows)
})
