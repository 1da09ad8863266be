// The package has no types. This is the part that we call.
declare module 'zstd-codec' {
  export interface Simple {
    /** Null on failure. A string would be read as zeros, so only bytes are allowed here. */
    compress(bytes: Uint8Array, level: number): Uint8Array | null;
  }

  export const ZstdCodec: {
    run(ready: (zstd: { Simple: new () => Simple }) => void): void;
  };
}
