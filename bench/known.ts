/** For a lookup that cannot miss unless this code is wrong. */
export function known<T>(value: T | undefined | null): T {
  if (value === undefined || value === null) throw new Error('A value that must exist is missing.');
  return value;
}
