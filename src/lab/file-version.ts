import { z } from 'zod';

/** Of the YAML files that people write for the lab. */
export const version = z.literal(1, 'this release reads version 1; upgrade phaselock to read a later one');
