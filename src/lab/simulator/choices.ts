// Apart from the settings, so that the command can list them without loading zod.
export const DYNAMICS = ['best-response', 'replicator', 'imitation'] as const;
export const NETWORKS = ['small-world', 'erdos-renyi'] as const;
export const ARMS = ['none', 'ethical', 'semantic', 'full'] as const;

export type Arm = (typeof ARMS)[number];
