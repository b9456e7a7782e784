// Large odds take a good part of a second, which would be felt while typing.
import { expose } from 'comlink'
import { reportOn } from './report.ts'

expose(reportOn)
