// How a second Paravent gets a link from the one that holds the data folder: it leaves a file there, and is answered
// with another. Only the folder's owner can do either, and a port that a stranger has taken is never asked or opened.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const pollMs = 150
const filesIn = (folder: string) => ({ question: join(folder, 'link.asked'), answer: join(folder, 'link.given') })

/** Answers until the function that it gives is called. */
export function giveLinks(folder: string, newLink: () => string): () => void {
  const { question, answer } = filesIn(folder)
  const timer = setInterval(() => {
    if (!existsSync(question)) return
    try {
      for (const file of [question, answer]) rmSync(file, { force: true })
      writeFileSync(answer, `${newLink()}\n`, { flag: 'wx', mode: 0o600 })
    } catch {
      // On a full disk, whoever asked gives up and says so. The tables go on.
    }
  }, pollMs)
  return () => clearInterval(timer)
}

/** Gives nothing if no server answers at once: what holds the folder may be starting, stopping, or no server. */
export async function askForLink(folder: string): Promise<string | undefined> {
  const { question, answer } = filesIn(folder)
  try {
    rmSync(answer, { force: true })
    writeFileSync(question, '')
    // Of uneven length, so that two that ask together do not go on taking away each other's answer.
    await sleep(pollMs * (1.5 + Math.random()))
    return /^(http:\/\/\S+)\n$/.exec(readFileSync(answer, 'utf8'))?.[1]
  } catch {
    return undefined
  } finally {
    await Promise.allSettled([rm(question), rm(answer)])
  }
}
