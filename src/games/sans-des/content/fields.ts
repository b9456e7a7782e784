import * as z from 'zod'

export const kilograms = z.number().min(0).max(10_000)

export const maxPoints = 1000

export const points = z.int().min(0).max(maxPoints)

export const turnCount = z.int().min(1).max(1000)
