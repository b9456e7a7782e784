import { expect, test } from 'vitest'
import { readRuntime } from '../../scripts/package/runtime.js'
import { scratchFile } from '../cli/testing.ts'

// The first bytes of a program, from each format's specification.
const headers = {
  elfArm: { 0: '7f454c46', 18: 'b700' },
  machIntel: { 0: 'cffaedfe07000001' },
  machArm: { 0: 'cffaedfe0c000001' },
  machBoth: { 0: 'cafebabe' },
  peIntel: { 0: '4d5a', 60: '40000000', 64: '504500006486' },
  peArm: { 0: '4d5a', 60: '40000000', 64: '5045000064aa' },
}

function read(header, text) {
  const bytes = Buffer.alloc(128)
  for (const [offset, hex] of Object.entries(headers[header])) bytes.write(hex, Number(offset), 'hex')
  return readRuntime(scratchFile('node', Buffer.concat([bytes, Buffer.from(text)])), 'LICENSE')
}

test.each([
  ['elfArm', '20.19.0', 'linux', 'arm64', false],
  ['machIntel', '22.15.1', 'darwin', 'x64', false],
  ['machArm', '22.16.0', 'darwin', 'arm64', true],
  ['peIntel', '24.0.0', 'win32', 'x64', true],
])('%s, Node %s, is for %s on %s', (header, version, platform, arch, hasSqlite) => {
  expect(read(header, `node.js/v${version}`)).toMatchObject({ platform, arch, version, hasSqlite })
})

test.each([
  ['machBoth', 'node.js/v22.16.0', 'on x64 or arm64 alone'],
  ['elfArm', 'another program', 'not a Node that stands alone'],
  ['machArm', 'node.js/v22.16.0 "node_shared_libuv": true', 'not a Node that stands alone'],
  ['elfArm', 'node.js/v20.18.3', 'needs 20.19'],
  ['peArm', 'node.js/v20.19.0', 'no build for Windows on arm64'],
])('%s that holds “%s” is refused', (header, text, cause) => {
  expect(() => read(header, text)).toThrow(cause)
})
