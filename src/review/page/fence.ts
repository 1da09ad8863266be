import { createHash, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

/** On any port, as an SSH tunnel may change it. A name that someone's DNS points here is not among these. */
const LOOPBACK = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/;

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

export const strictHeaders: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    imgSrc: ["'self'"],
    connectSrc: ["'self'"],
    formAction: ["'self'"],
    baseUri: ["'none'"],
    frameAncestors: ["'none'"],
  },
  // Under no-referrer, a browser would send the page's own forms with the origin "null".
  referrerPolicy: 'same-origin',
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
});

/**
 * Admits only the page itself. The token is in the path and not in a cookie, which a browser would also send to
 * other users' servers on this host.
 */
export function fence(token: string): MiddlewareHandler {
  return async (c, next) => {
    c.header('cache-control', 'no-store');
    const [host = '', origin] = [c.req.header('host'), c.req.header('origin')];
    const isOwnOrigin =
      origin === undefined ? /^(?:GET|HEAD)$/.test(c.req.method) : origin === `http://${host}`;
    if (!LOOPBACK.test(host) || !isOwnOrigin)
      return c.text('This page is closed to other hosts and origins.', 403);
    if (!timingSafeEqual(digestOf(c.req.path.split('/')[1] ?? ''), digestOf(token)))
      return c.text('Open the address that phaselock review printed. It changes at each start.', 403);
    return next();
  };
}
