import { messageOf, PhaselockError } from '../errors.ts';

const REMEDIES: Record<string, string> = {
  ENOENT: 'does not exist; check the path',
  ENOTDIR: 'has a file where a folder should be; check the path',
  EEXIST: 'has a file where a folder should be; check the path',
  EISDIR: 'is a folder; name a file',
  EACCES: 'is closed to this user; check its permissions and those of its folder',
  EROFS: 'is on a read-only disk; choose another place',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'is not UTF-8 text; save it as UTF-8 ("CSV UTF-8" in a spreadsheet)',
};

/** An error of the user's to mend. `place` is a path, or a row's `place`. */
export function inputError(place: string, problem: string): PhaselockError {
  return new PhaselockError('input', `${place}: ${problem}`);
}

/** Words for what the file system threw. A wrong path is the user's to mend; a full disk is a failure. */
export function fileError(path: string, error: unknown): PhaselockError {
  if (error instanceof PhaselockError) return error;
  const remedy = REMEDIES[(error as NodeJS.ErrnoException).code ?? ''];
  return new PhaselockError(remedy ? 'input' : 'failure', `${path}: ${remedy ?? messageOf(error)}`, {
    cause: error,
  });
}
