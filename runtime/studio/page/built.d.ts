// The module that Emscripten writes. bundle.js tells esbuild where it lies.
declare module 'built-engine' {
  export interface BuiltEngine {
    HEAPU8: Uint8Array;
    _cluec_answer(request: number): number;
    _free(pointer: number): void;
    stringToNewUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
  }
  export default function create(options: object): Promise<BuiltEngine>;
}
