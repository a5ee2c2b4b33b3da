/** One of the release's programs. */
interface Program {
  /** The packed wasm's file name. */
  name: string;
  /** Its hashes, packed and not, as `fetch` takes them. Only the worker is told, to keep the page small. */
  integrity?: string;
  packedSize: number;
  wasmSize: number;
  /** The classic scripts that hold the same bytes: what their names begin with, and how many they are. */
  fallback: string;
  parts: number;
}

/** Facts about this release. The build writes them in; see pack/site/scripts.go. */
declare const RELEASE: {
  /** A hash of the whole site. */
  id: string;
  /** What every visitor gets. */
  games: Program;
  /** How long its wasm is without the initial memory, and where the bytes of that begin. They run to the end. */
  layout: { codeSize: number; memoryStart: number };
  /** The games and the teacher's tools; null in a page of somebody's own, which is one program. */
  classroom: Program | null;
  /** The script with the editor; null where the workshop is left out. */
  workshop: Program | null;
  python: Program | null;
};
