const TYPES = {
  400: 'invalid_request_error',
  404: 'invalid_request_error',
  413: 'invalid_request_error',
  502: 'server_error',
  503: 'server_error',
} as const;

/** An answer of the proxy's own. Its message goes to the client, so it names no address and quotes nothing. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: keyof typeof TYPES;
  readonly code: string;

  constructor(status: keyof typeof TYPES, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }

  /** In OpenAI's error shape, which its clients know how to show. */
  response(): Response {
    const { message, status, code } = this;
    return Response.json({ error: { message, type: TYPES[status], param: null, code } }, { status });
  }
}
