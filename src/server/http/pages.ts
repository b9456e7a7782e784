import { join, sep } from 'node:path'
import helmet from '@fastify/helmet'
import files from '@fastify/static'
import type { FastifyInstance } from 'fastify'

const self = "'self'"
const none = "'none'"

/** Sets the content policy, and serves the built web app. */
export async function addPages(app: FastifyInstance, root: string): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      // The defaults upgrade requests to HTTPS, which blanks the page on a home network.
      useDefaults: false,
      directives: {
        defaultSrc: [self],
        imgSrc: [self, 'data:', 'blob:'],
        objectSrc: [none],
        baseUri: [none],
        formAction: [self],
        frameAncestors: [none],
      },
    },
    frameguard: { action: 'deny' },
    // These three mean nothing over plain HTTP; a proxy that adds TLS may add them.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  })

  const hashed = join(root, 'assets') + sep
  await app.register(files, {
    root,
    cacheControl: false,
    preCompressed: true,
    setHeaders(response, path) {
      // A cache between must not give the gzipped copy to a client that did not ask for it.
      response.setHeader('vary', 'Accept-Encoding')
      response.setHeader('cache-control', path.startsWith(hashed) ? 'public, max-age=31536000, immutable' : 'no-cache')
    },
  })
}
