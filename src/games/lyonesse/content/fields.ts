import * as z from 'zod'

export const prose = z.string().trim().max(1000).default('')
