/** A built module: one of the forms of `WasmSource`, by platform. */
declare const source: string | object;
export default source;
