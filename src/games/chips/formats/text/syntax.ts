// The tree that grammar/c4.peggy makes of a text source.
import type { Word } from '../../../../text/reading.js';
import type { Ruleset } from '../../level.js';

export type { Word };

export interface PointSyntax {
  readonly x: Word;
  readonly y: Word;
}

export interface WireSyntax {
  readonly from: PointSyntax;
  readonly to: PointSyntax;
}

export type Definition =
  { readonly symbol: Word; readonly top: Word; readonly bottom: Word | null } | { readonly junk: Word };

interface Line {
  /** In lower case. */
  readonly keyword: Word;
  /** The rest of the line, from where it stops making sense. */
  readonly junk?: Word | null;
}

export interface TilesStatement extends Line {
  readonly kind: 'tiles';
  readonly definitions: readonly Definition[];
  readonly closed: boolean;
}

export interface MapStatement extends Line {
  readonly kind: 'map';
  readonly origin: PointSyntax | null;
  readonly rows: readonly Word[];
  readonly overlays: readonly (readonly Word[])[];
  readonly closed: boolean;
}

export interface FieldStatement extends Line {
  readonly kind: 'field';
  readonly id: Word;
  readonly bytes: readonly Word[];
}

export type Statement =
  | TilesStatement
  | MapStatement
  | FieldStatement
  | (Line & { readonly kind: 'ruleset'; readonly ruleset: Ruleset })
  | (Line & { readonly kind: 'chips' | 'time' | 'level' | 'maxlevel'; readonly amount: Word })
  | (Line & { readonly kind: 'title' | 'hint'; readonly string: Word })
  | (Line & { readonly kind: 'password'; readonly password: string })
  | (Line & { readonly kind: 'border'; readonly symbol: Word })
  | (Line & { readonly kind: 'creatures'; readonly items: readonly PointSyntax[] })
  | (Line & { readonly kind: 'traps' | 'cloners'; readonly items: readonly WireSyntax[] })
  | (Line & { readonly kind: 'mistake' });

export interface Section {
  /** The `%%%` that opens it. */
  readonly mark: Word;
  readonly statements: readonly Statement[];
}

export interface FileSyntax {
  /** In the order of the text, each without its mark. */
  readonly comments: readonly Word[];
  readonly header: readonly Statement[];
  readonly sections: readonly Section[];
}
