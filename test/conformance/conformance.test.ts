import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, vi } from 'vitest';
import { localInference } from '../../src/models/local-inference.ts';
import type { Driver } from './driver.ts';
import { faultCases } from './fault-cases.ts';
import { logCases } from './log-cases.ts';
import { modelCases } from './model-cases.ts';
import { replyCases, streamCases } from './reply-cases.ts';

// Real until a case fills the disk.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, createWriteStream: vi.fn(fs.createWriteStream) };
});

const drivers: Driver[] = [];
for (const file of readdirSync(new URL('drivers', import.meta.url))) {
  const exported = await import(`./drivers/${file.replace(/\.ts$/, '')}.ts`);
  drivers.push(...(exported.drivers ?? [exported.driver]));
}

// All drivers run in this one file, so that they share the loaded models and their cached results.
beforeAll(() => localInference().ready());
afterAll(() => localInference().close());

for (const driver of drivers) {
  describe(driver.name, () => {
    for (const stream of [false, true]) {
      describe(stream ? 'streamed' : 'whole', () => {
        replyCases({ driver, stream });
        if (stream) streamCases({ driver, stream });
        faultCases({ driver, stream });
        logCases({ driver, stream });
      });
    }
    // Each of these loads the models again, so they run in one form only.
    describe('local models', () => modelCases({ driver, stream: true }));
  });
}
