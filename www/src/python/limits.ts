/** What a program may use. The runner has the first six in `runner/limits.py`, and a test compares them. */
export const LIMITS = {
  sourceCharacters: 200_000,
  keptOutputCharacters: 20_000,
  printedCharacters: 2_000_000,
  scriptSteps: 2_000_000,
  /** Of a lesson's program or a watched call. */
  runSeconds: 7,
  recordedSteps: 20_000,
  memoryMegabytes: 512,
  fileMegabytes: 16,
  /** For one call into Python. */
  seconds: 12,
  /** For one request of a check, and for all of them. Neither ever makes a verdict. */
  requestSeconds: 30,
  checkSeconds: 150,
};
