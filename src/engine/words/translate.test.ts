import { expect, it } from 'vitest'
import { duration } from '../time/calendar.ts'
import { word } from './label.ts'
import { figure, signed, translator } from './translate.ts'

const missing = []
const catalogue = { hello: 'Hello {name}', lord: 'Lord {name}', 'unit.h': '{count} h', 'unit.s': '{count} s' }
const t = translator('en', [{ hello: 'Hi' }, catalogue], (key) => missing.push(key))

it('words labels within labels, and leaves users’ text as it is', () => {
  expect(t('hello', { name: word('lord', { name: { text: '{name} <b>' } }) })).toBe('Hello Lord {name} <b>')
})

it('takes an event’s other fields in its stride', () => {
  expect(t('hello', { name: 'Ann', target: null, faces: [1, 2], detail: { a: 1 } })).toBe('Hello Ann')
  expect(missing).toEqual([])
})

it('gives back a key that has no message', () => {
  expect(translator('en', [catalogue])('constructor')).toBe('constructor')
})

it('writes figures with a true minus sign', () => {
  expect([signed(2), signed(-3), signed(-0), figure(2)]).toEqual(['+2', '−3', '0', '2'])
})

it('spells a duration in the calendar’s units', () => {
  const units = [
    { id: 'h', seconds: 7200 },
    { id: 's', seconds: 1 },
  ]
  expect([0, 7200, 14_405].map((seconds) => t(duration({ units }, seconds)))).toEqual(['0 s', '1 h', '2 h, 5 s'])
})

it.each([
  ['Aubin', 'd’Aubin, à Aubin'],
  ['Élombe', 'd’Élombe, à Élombe'],
  ['Ysolde', 'd’Ysolde, à Ysolde'],
  ['Yann', 'de Yann, à Yann'],
  ['le Combattant', 'du Combattant, au Combattant'],
  ['les Loups', 'des Loups, aux Loups'],
  ['Les Terres Indécises', 'des Terres Indécises, aux Terres Indécises'],
  ['Le Noyeur', 'de Le Noyeur, à Le Noyeur'],
])('joins French words to the name %s', (name, text) => {
  expect(translator('fr', [{ line: 'de {name}, à {name}' }])('line', { name })).toBe(text)
})

it('joins them to a game and to a score too', () => {
  const t = translator('fr', [{ table: 'une table de {game}', half: 'Moitié de {score}' }])
  expect(t('table', { game: 'Les Terres Indécises' })).toBe('une table des Terres Indécises')
  expect(t('half', { score: 'Agilité' })).toBe('Moitié d’Agilité')
})
