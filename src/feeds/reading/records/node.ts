/** A named value in a record, whatever the syntax of its file. The items of a list share the list's name. */
export interface RecordNode {
  name: string;
  value?: string | number | boolean;
  /** The value with its tags, where HTML was written straight into XML. */
  html?(): string;
  children?: readonly RecordNode[];
  /** It is an item of a JSON array, or stands for an empty one. */
  isListed?: boolean;
  /** The JSON value that it was made from. */
  json?: unknown;
}
