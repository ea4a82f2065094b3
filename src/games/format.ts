// What shared code knows of a kind of file that holds caves.
import type { Diagnostic } from '../diagnostics/diagnostics.js';
import type { Placing } from './splicing.js';
import type { Workbench } from './workbench.js';

export interface CaveSet<Cave = unknown, Header = unknown> {
  readonly header: Header;
  readonly caves: readonly Cave[];
}

/** A cave as a format has packed it: plain data, to which each format adds what it needs. */
export interface Entry {
  /** May be replaced before the entry is assembled. */
  readonly name: string;
  /** It comes from another set than the one that it is written into. */
  readonly isJoined?: boolean;
  /** On the first cave of a joined set: that set's header, whose comments go with it. */
  readonly formerHeader?: unknown;
  /** The fewest bytes that it adds to a file. */
  readonly size: number;
}

export interface Written {
  readonly bytes: Uint8Array;
  /** All that the format could not hold. */
  readonly losses: string[];
}

export interface NamedFile {
  /** What messages call it. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Reading<Cave = unknown, Header = unknown> {
  readonly set: CaveSet<Cave, Header>;
  readonly warnings: readonly Diagnostic[];
  /** What the file has beside its set, and so loses if it is written again in its own format: "its comments". */
  readonly unkept?: string;
  /** The warning that its text was not decoded as it was meant. It is then never written anew. */
  readonly garbled?: Diagnostic;
}

/** Finds a file of one folder by its name, in any letter case. */
export type FindFile = (name: string) => NamedFile | undefined;

/** Is told of all that a format cannot hold. */
export type Lose = (what: string) => void;

/** The file that is about to be written. */
export interface Target {
  /** Without its folder. */
  readonly name: string;
  /** What it holds now. Given only to a format that is a `Patch`, or holds `solutions`. */
  readonly existing?: NamedFile;
}

export interface Format<Cave = unknown, Header = unknown, Packed extends Entry = Entry> {
  /** As in `--to bdcff`. */
  readonly name: string;
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Whether a file's content looks like this format. */
  recognises(bytes: Uint8Array): boolean;
  /** Throws an `InputError` if the file cannot be used. `beside` is absent where the file has no folder. */
  read(bytes: Uint8Array, fileName: string, beside?: FindFile): Reading<Cave, Header>;
  /** A whole set as one file: the same as packing its caves and assembling them. */
  write(set: CaveSet<Cave, Header>): Written;
  /** Does the work of writing that depends on one cave alone, so that any thread can do it. */
  pack(cave: Cave): Packed;
  /**
   * A file, piece by piece. `entries` may be too many to hold, but can be gone through more than once: first for what
   * the start of the file must tell, such as a count. Throws an `InputError` if no sound file can be made.
   */
  assemble(header: Header, entries: Iterable<Packed>, lose: Lose, target?: Target): Iterable<Uint8Array>;
  /** A set that would make a larger file is split. `why` is a clause, such as "GDash opens no file above 5 bytes". */
  readonly limit?: { readonly bytes: number; readonly why: string };
  /** Files that are written with this one, all or none. Those that hold solutions are also read with it. */
  readonly companions?: readonly Companion<Cave, Header, Packed>[];
  /** Present if a file holds nothing but solutions to another file's caves. For none, `assemble` gives no bytes. */
  readonly solutions?: Solutions<Cave, Header, Packed>;
  /** Present if a set is not a file of its own, but goes into something that may hold more. */
  readonly container?: Patch | Folder<Cave, Header, Packed>;
  /** Present if the format holds less than the game can play. */
  readonly fitting?: Fitting<Cave>;
  /** Present if a file can be changed line by line. */
  readonly editing?: Editing<Cave, Header>;
}

export interface Fitting<Cave = unknown> {
  /** The cave that a reader would get back. That one is then solved. */
  adapt(cave: Cave): { cave: Cave; losses: string[] };
  /** Why `adapt` would spoil the design of this cave, if it would. A generator of such caves is refused. */
  obstacle(cave: Cave): Obstacle | undefined;
}

/** Changes that leave a file's other lines as they were typed. Each is only asked of a file that can be read. */
export interface Editing<Cave = unknown, Header = unknown> {
  /** The text with these caves in place of its own. Undefined if its caves cannot be taken apart line by line. */
  rearranged(bytes: Uint8Array, text: string, order: readonly Placing<Cave>[]): string | undefined;
  /** The file, which holds `held`, with the replays of `set`. Undefined if that would change any other byte. */
  withReplays(file: Uint8Array, set: CaveSet<Cave, Header>, held: CaveSet<Cave, Header>): Uint8Array | undefined;
  /** Present if the studio edits such files. */
  readonly workbench?: Workbench<Cave>;
}

export interface Obstacle {
  /** Goes on from the format's name: "has no KEY1". */
  readonly cause: string;
  /** Absent if the cave as a whole is at fault. */
  readonly cell?: { readonly level: number; readonly x: number; readonly y: number };
}

export interface Companion<Cave = unknown, Header = unknown, Packed extends Entry = Entry> {
  readonly format: Format<Cave, Header, Packed>;
  /** What it may be called beside a file of this name, best first. It is written under the first. */
  names(fileName: string): string[];
  /** What to tell a user who finds no solutions for the file at this path. */
  advice?(path: string): string;
}

/** The output must exist, and is changed. Given no such file, `assemble` starts from a blank one. */
export interface Patch {
  readonly kind: 'patch';
}

/** A set is a folder of files. The format's own `read` and `assemble` serve one such file by itself. */
export interface Folder<Cave = unknown, Header = unknown, Packed extends Entry = Entry> {
  readonly kind: 'folder';
  /** Every name that a file of a set can have. Writing a set removes the files that it leaves unused. */
  readonly names: readonly string[];
  read(find: FindFile, folderName: string): Reading<Cave, Header>;
  assemble(header: Header, entries: Iterable<Packed>, lose: Lose): Iterable<NamedFile>;
}

export interface Solutions<Cave = unknown, Header = unknown, Packed extends Entry = Entry> {
  /** Gives each cave its solution from the file. */
  attach(set: CaveSet<Cave, Header>, file: NamedFile): Reading<Cave, Header>;
  /** Whether the file is for a set with this header. Absent if every such file is. */
  suits?(header: Header, file: NamedFile): boolean;
  /** Whether assembling over this file keeps, or betters, every solution in it. */
  keepsAll(header: Header, entries: Iterable<Packed>, existing: NamedFile): boolean;
}

export function isPatch({ container }: Format): boolean {
  return container?.kind === 'patch';
}

export function folderOf<Cave, Header>({ container }: Format<Cave, Header>): Folder<Cave, Header> | undefined {
  return container?.kind === 'folder' ? container : undefined;
}

/** The limit of a format whose own program has none: a size at which usual caves stay well within our readers' limits. */
export function readableUpTo(megabytes: number): NonNullable<Format['limit']> {
  return { bytes: megabytes * 1_000_000, why: `A file above ${megabytes} MB might be too much to read back` };
}
