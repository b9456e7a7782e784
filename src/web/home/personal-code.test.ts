import { expect, it } from 'vitest'
import { readCode } from './personal-code.ts'

it.each([
  '7KQM-2XWD-90TB-HC1E',
  ' 7kqm 2xwd 9otb hcle ',
  '7KQM2XWD90TBHCIE',
  'http://192.168.1.20:7777/jeu/#/seat/7KQM-2XWD-90TB-HC1E',
])('reads %j as the code that it was copied from', (typed) => expect(readCode(typed)).toBe('7KQM-2XWD-90TB-HC1E'))
