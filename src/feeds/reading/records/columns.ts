import { makeStorable } from '../../../text.ts';
import type { Draft } from '../draft.ts';
import {
  FIELDS,
  type Field,
  isWrapper,
  type Meaning,
  meaningOf,
  meaningWithin,
  nameKey,
  RANKS,
  type Role,
} from '../field-names.ts';
import { MAX_LISTED_FIELDS } from '../limits.ts';
import type { ReadOptions } from '../options.ts';

const SAMPLES = 3;
const SAMPLE_LENGTH = 120;
const NAME_LENGTH = 200;

/** One header or path of a file, as a report shows it. */
export interface FileField {
  name: string;
  samples: string[];
  readAs: Field | null;
}

/** The paths that one format reads in its own way, the surest first. Null is for one that it must not read. */
export type DialectNames = Readonly<Record<string, Role | null>>;

export function fieldOf(role: Role): Field {
  return role === 'heading' ? 'descriptionPart' : role;
}

/** Everything that a file has under one header or path, and what that means. */
export class Column {
  readonly children = new Map<string, Column>();
  readonly samples: string[] = [];
  readAs: Field | null = null;
  /** The column among the job's own fields that this one is or lies in. */
  top: Column = this;
  role: Role | undefined;
  rank = 0;
  /** What its children are: a job's own fields, the parts of one field, or nothing that is read. */
  holds: 'job' | Field | undefined;
  /** It has stood for a value, if only an empty one, and not just for a group. */
  hasValues = false;
  /** The column again for each further field that the operator has mapped to it, as a URL can be the id too. */
  copies: Column[] | undefined;

  constructor(
    readonly path: string,
    readonly name: string,
    /** The path as `nameKey` spells it. */
    readonly key: string,
  ) {}

  /** Its format knows what it is, whatever its name. */
  get isDialects(): boolean {
    return this.rank >= RANKS.dialect && this.rank < 0;
  }

  sample(value: string | number | boolean | undefined): void {
    this.hasValues = true;
    if (this.samples.length === SAMPLES || value === undefined || value === '') return;
    const text = String(value);
    const clipped = makeStorable(text.length > SAMPLE_LENGTH ? `${text.slice(0, SAMPLE_LENGTH)}…` : text);
    if (!this.samples.includes(clipped)) this.samples.push(clipped);
  }
}

/** The columns of one file. The operator's word on each wins over the format's, and that over the usual names. */
export class Columns {
  readonly root = Object.assign(new Column('', '', ''), { holds: 'job' as const });
  private readonly all: Column[] = [];
  /** By `spelling`. */
  private readonly named = new Map<string, Meaning | null>();
  private readonly mapped = new Map<string, Field[]>();
  private readonly ignored: ReadonlySet<string>;
  private readonly unmet = new Map<string, [field: string, path: string]>();

  constructor(
    readonly options: Pick<ReadOptions, 'columns' | 'ignore'>,
    dialect: DialectNames = {},
  ) {
    for (const [at, [path, role]] of Object.entries(dialect).entries()) {
      this.named.set(spelling(path), role && { role, rank: RANKS.dialect + at });
    }
    this.ignored = new Set(options.ignore?.map(spelling));
    for (const key of this.ignored) this.named.set(key, null);
    for (const field of FIELDS) {
      const path = options.columns?.[field];
      if (!path) continue;
      const key = spelling(path);
      const others = this.mapped.get(key) ?? [];
      this.mapped.set(key, field === 'title' ? [field, ...others] : [...others, field]);
      this.unmet.set(key, [field, path]);
    }
  }

  get fields(): FileField[] {
    return this.all
      .filter(({ hasValues }) => hasValues)
      .map(({ path, samples, readAs }) => ({ name: makeStorable(path), samples, readAs }));
  }

  get isListFull(): boolean {
    return this.all.length >= MAX_LISTED_FIELDS;
  }

  get hasTitle(): boolean {
    return this.all.some(({ role, hasValues }) => role === 'title' && hasValues);
  }

  /** What the operator mapped, and the file has not had so far. */
  get missing(): string | undefined {
    const [field, path] = [...this.unmet.values()][0] ?? [];
    return path && `The file has no column "${path}" for ${field}.`;
  }

  /** Whether the field is read only from where the operator said, if from anywhere. */
  isMapped(field: Field): boolean {
    return this.options.columns?.[field] !== undefined;
  }

  /** For fields that a format finds with code of its own, each under a key of the group at `path`. */
  readByFormat(
    keys: Partial<Record<Field, string>>,
    path: string,
    valueIn: (key: string) => string | number | undefined,
  ): Draft {
    const found = (Object.entries(keys) as [Field, string][]).flatMap(([field, key]) => {
      const isOverruled =
        this.isMapped(field) || this.ignored.has(spelling(path)) || this.ignored.has(spelling(path + key));
      const value = isOverruled ? undefined : valueIn(key);
      if (value === undefined) return [];
      const group = path.split('.').reduce<Column | undefined>((parent, name) => parent?.children.get(name), this.root);
      const column = group?.children.get(key) ?? group;
      if (column) column.readAs ??= field;
      return [[field, value]];
    });
    return Object.fromEntries(found);
  }

  within(parent: Column, name: string): Column {
    const known = parent.children.get(name);
    if (known) return known;
    const column = this.describe(parent, name.slice(0, NAME_LENGTH));
    // Keys that are data must not crowd out those that mean something.
    if (this.all.length < MAX_LISTED_FIELDS * (column.role ? 2 : 1)) {
      parent.children.set(name, column);
      this.all.push(column);
    }
    return column;
  }

  private describe(parent: Column, name: string): Column {
    const column = new Column(parent.path ? `${parent.path}.${name}` : name, name, parent.key + spelling(name));
    const [role, ...furtherRoles] = this.mapped.get(column.key) ?? [];
    const named = role ? { role, rank: RANKS.mapped } : this.named.get(column.key);
    if (furtherRoles.length > 0) {
      column.copies = furtherRoles.map((role) =>
        Object.assign(new Column(column.path, name, column.key), named, { role }),
      );
    }
    this.unmet.delete(column.key);
    if (named === null) return column;
    const meaning = named ?? usualMeaning(parent, name);
    const isOverruled = meaning && meaning.rank >= RANKS.dialect && this.isMapped(fieldOf(meaning.role));
    if (meaning && !isOverruled) Object.assign(column, meaning, { holds: fieldOf(meaning.role) });
    const isPart = parent.holds && parent.holds !== 'job' && (!named || named.role === 'heading');
    if (isPart) column.top = parent.top;
    if (parent.holds === 'job' && !named && isWrapper(name)) column.holds = 'job';
    return column;
  }
}

function spelling(name: string): string {
  // A header such as "#" has no letters to go by.
  return nameKey(name) || name;
}

function usualMeaning(parent: Column, name: string): Meaning | undefined {
  if (!parent.holds) return undefined;
  if (parent.holds === 'job') {
    const meaning = meaningOf(name) ?? meaningOfFlattened(name);
    return meaning && parent.path ? { ...meaning, rank: meaning.rank + RANKS.wrapped } : meaning;
  }
  const meaning = meaningWithin(parent.holds, name);
  return meaning && { ...meaning, rank: parent.rank + (meaning.rank + 1) / 1000 };
}

/** Exports of nested data have headers such as `location.city` and `tags/0`. */
function meaningOfFlattened(name: string): Meaning | undefined {
  const [first = '', ...rest] = name.split(/[./]/);
  if (rest.length === 0 || /\s/.test(name)) return undefined;
  const meaning = rest
    .filter((part) => !/^\d+$/.test(part))
    .reduce((outer, part) => outer && meaningWithin(fieldOf(outer.role), part), meaningOf(first));
  return meaning && { ...meaning, rank: RANKS.padded + meaning.rank };
}
