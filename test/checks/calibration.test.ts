import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { calibrationFor, shippedCalibration } from '../../src/checks/calibration.ts';
import { temporaryFolder, tinyOptions } from '../models/fixtures.ts';

it('keeps the weights on meaning for a copy of the shipped encoder', async () => {
  expect(calibrationFor((await tinyOptions()).encoder)).toEqual(shippedCalibration());
});

it('clears no claim by the screen under another encoder', () => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'onnx'));
  writeFileSync(join(folder, 'onnx/model_quantized.onnx'), 'other weights');
  expect(calibrationFor(folder)).toEqual({
    ...shippedCalibration(),
    screen: { weights: [], floor: 0 },
    dodging: [],
  });
});
