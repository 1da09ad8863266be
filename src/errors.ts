/** `input` is the caller's to mend (exit status 2); `failure` is ours or a service's (3). */
export type Fault = 'input' | 'failure';

/** An error whose message names the cause and the remedy, fit to show without a stack. */
export class PhaselockError extends Error {
  override readonly name = 'PhaselockError';
  readonly fault: Fault;

  constructor(fault: Fault, message: string, options?: ErrorOptions) {
    super(message, options);
    this.fault = fault;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
