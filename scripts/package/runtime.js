// What a Node binary is, read from its bytes, since another system's cannot be run.
import { readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** No archive can be made as asked. */
export class Unfit extends Error {}

const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile()

/** From the header of an ELF, a Mach-O or a PE file. */
function targetOf(bytes) {
  if (bytes.length < 64) return {}
  if (bytes.toString('latin1', 0, 4) === '\x7fELF')
    return { platform: 'linux', arch: { 62: 'x64', 183: 'arm64' }[bytes.readUInt16LE(18)] }
  if (bytes.readUInt32LE(0) === 0xfeedfacf)
    return { platform: 'darwin', arch: { 7: 'x64', 12: 'arm64' }[bytes.readUInt8(4)] }
  const header = bytes.readUInt32LE(60)
  if (bytes.toString('latin1', 0, 2) === 'MZ' && header + 6 <= bytes.length)
    return { platform: 'win32', arch: { 34404: 'x64', 43620: 'arm64' }[bytes.readUInt16LE(header + 4)] }
  return {}
}

/** Where Node's own archives and installers put it. */
function licenceBeside(file) {
  const places = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE', '../share/doc/node/LICENSE']
  return places.map((place) => join(dirname(file), place)).find(isFile)
}

function licenceFor(file) {
  const own = licenceBeside(file)
  if (own) return own
  console.warn(`No LICENSE lies beside ${file}: using that of this Node, ${process.version}. --licence names another.`)
  return licenceBeside(process.execPath)
}

export function readRuntime(file, givenLicence) {
  if (!isFile(file)) throw new Unfit(`${file} is not a file. Give the path of a Node binary.`)
  const bytes = readFileSync(file)
  const { platform, arch } = targetOf(bytes)
  if (!arch) throw new Unfit(`${file} is not a program for Linux, macOS or Windows on x64 or arm64 alone.`)

  const text = bytes.toString('latin1')
  const [, version, major, minor] = /node\.js\/v((\d+)\.(\d+)\.\d+)/.exec(text) ?? []
  // The builds of Debian, Homebrew or conda-forge for Unix call on libraries that a GM's computer lacks.
  if (!version || /"node_shared\w*": true/.test(text))
    throw new Unfit(`${file} is not a Node that stands alone. Give the path of a binary from nodejs.org.`)
  const isAtLeast = (first, second) => Number(major) > first || (Number(major) === first && Number(minor) >= second)
  if (!isAtLeast(20, 19)) throw new Unfit(`${file} is Node ${version}. Paravent needs 20.19 or later.`)

  // As src/store/database/sqlite.ts finds out when it runs.
  const hasSqlite = major === '23' ? isAtLeast(23, 11) : isAtLeast(22, 16)
  if (platform === 'win32' && !hasSqlite) {
    if (arch !== 'x64') throw new Unfit(`libsql has no build for Windows on ${arch}. Give Node 22.16 or later.`)
    console.warn(`With Node ${version}, Windows needs the Visual C++ runtime for libsql. Prefer Node 22.16 or later.`)
  }
  const licence = givenLicence ?? licenceFor(file)
  if (!licence || !isFile(licence)) throw new Unfit('Node’s licence was not found. Name its file with --licence.')
  return { file, platform, arch, version, hasSqlite, licence }
}
