/** The part of Go's wasm_exec.js that the loader uses. */
declare class Go {
  importObject: WebAssembly.Imports;
  /** Called when the program ends, by a panic too. */
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
  /** Every event and timer enters the program through this. */
  _resume(): void;
  /** The timers that the program is waiting for. */
  _scheduledTimeouts: Map<number, number>;
}

/** What wasm_exec.js gives Go to write its output with. */
declare const fs: { writeSync(file: number, bytes: Bytes): number };

interface Window {
  /** The decoder, which is in the page when the program is packed with xz. */
  "xz-decompress": typeof import("xz-decompress");

  /** For the first program; see early.js. */
  earlyRequest?: Promise<Response>;

  /** What the loader offers the Go program. */
  robotworld: {
    /** Takes away the splash, or what the first program drew, once the game is on the page. */
    ready(): void;
    attributeWriter: typeof import("./attributes.js").attributeWriter;
    oneFile: typeof import("./onefile.js").oneFile;
    codeBytes: number;
    fetchClassroom: typeof import("./classroom.js").fetchClassroom;
    startClassroom: typeof import("./classroom.js").startClassroom;
    fetchWorkshop: typeof import("./workshop.js").fetchWorkshop;
    noPython: typeof import("./workshop.js").noPython;
    /** The workshop's script adds this. */
    openBox?: typeof import("../box/supply.js").openBox;
    /** These two are for the workshop's script. */
    download: typeof import("./download.js").download;
    whyMissing: typeof import("./failure.js").whyMissing;
    /** What the first program gave the second; null until then. */
    handover: Bytes[][] | null;
    /** Whether this is a one-file page. */
    standalone: boolean;
    /** Where games are saved; null where the browser allows none. */
    database: Promise<IDBDatabase | null>;
    reopenDatabase: typeof import("./database.js").reopenDatabase;
  };
}

type Bytes = Uint8Array<ArrayBuffer>;
