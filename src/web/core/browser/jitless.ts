// Before zod loads: it would otherwise try `eval`, which the content policy forbids.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } })
