/** One tab of any engine. A Playwright page is one too. */
export interface Browser {
  /** Its name and version, where its user agent does not tell them. */
  readonly engine?: string;
  goto(url: string): Promise<unknown>;
  /** The script is sent as text, so it sees only its argument. That and its result are JSON. */
  evaluate<Result, Argument = undefined>(
    script: (argument: Argument) => Result | Promise<Result>,
    argument?: Argument,
  ): Promise<Result>;
  close(): Promise<unknown>;
}
