import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { isShippedEncoder } from '../models/encoder.ts';
import { once } from '../once.ts';
import { packageFile } from '../package-file.ts';

const weights = z.array(z.number());

const calibrationSchema = z.object({
  version: z.literal(1),
  /** For the retrieval signals. */
  retrieval: z.object({ hidden: z.array(weights), output: weights }),
  /** A claim that scores under the floor is cleared without the checker. */
  screen: z.object({ weights, floor: z.number() }),
  /** For the signals of a sentence that answers nothing. */
  dodging: weights,
  /** For the risk signals. */
  risk: weights,
  thresholds: z.object({ doubt: z.number(), flag: z.number() }),
});

/** What training fits beside the adapter. */
export type Calibration = z.infer<typeof calibrationSchema>;

export const CALIBRATION_FILE = 'assets/calibration.json';

export const shippedCalibration = once(() =>
  calibrationSchema.parse(JSON.parse(readFileSync(packageFile(CALIBRATION_FILE), 'utf8'))),
);

/** Weights on the shipped encoder's axes mean nothing on another's, where they would clear claims at random. */
export function calibrationFor(encoderFolder: string | undefined): Calibration {
  const shipped = shippedCalibration();
  return isShippedEncoder(encoderFolder)
    ? shipped
    : { ...shipped, screen: { weights: [], floor: 0 }, dodging: [] };
}
