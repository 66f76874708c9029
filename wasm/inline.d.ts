/** A built module: its bytes as text, or already compiled where the platform refuses to compile bytes. */
declare const source: string | object;
export default source;
