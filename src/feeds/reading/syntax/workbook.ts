import { posix } from 'node:path';
import { DAY, SECOND } from '../../../clock.ts';
import { badInput } from '../../../errors.ts';
import { checkEntryLength, checkFileSize, MAX_LISTED_FIELDS, MAX_SHEETS, overLimit } from '../limits.ts';
import type { Archive } from './archive.ts';
import { StringList } from './string-list.ts';
import type { TableRow } from './table.ts';
import { type XmlElement, xmlElements } from './xml.ts';

const BOOK = 'xl/workbook.xml';
const STRINGS = 'xl/sharedStrings.xml';
const EPOCHS = { usual: Date.UTC(1899, 11, 30), mac: Date.UTC(1904, 0, 1) };
const LAST_DAY = 2_958_465;
/** The formats that show a date, among those that every workbook has without listing them. */
const BUILT_IN_DATES = [14, 15, 16, 17, 22, 27, 28, 29, 30, 31];

export interface WorkbookSheet {
  name: string;
  path: string;
}

/** What a cell's format says about its number. */
interface NumberFormat {
  isDate: boolean;
  currency: string | undefined;
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function childOf(element: XmlElement, name: string): XmlElement | undefined {
  return element.children.find((child) => localName(child.name) === name);
}

/** The text of a string, which may be in runs of different styles. Its reading aids are left out. */
function stringIn(element: XmlElement): string {
  const runs = element.children.map((child) => (localName(child.name) === 'r' ? childOf(child, 't') : child));
  const text = runs.map((run) => (run && localName(run.name) === 't' ? run.ownText : '')).join('');
  return text.replace(/_x([\dA-F]{4})_/g, (_escape, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function numberFormat(code: string): NumberFormat {
  const shown = code.slice(0, 255);
  return {
    isDate: /[yd]/i.test(shown.replace(/"[^"]*"|\[[^[\]]*]|\\./g, '')),
    currency: /\[\$([^[\]-]+)/.exec(shown)?.[1] ?? /\p{Sc}/u.exec(shown.replaceAll('[$', ''))?.[0],
  };
}

/** The position of the column in a reference such as `AB12`, from 0. */
function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference ?? '')?.[0];
  return letters ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}

/** An xlsx file. Only its shared strings are held whole: a sheet is read a row at a time. */
export class Workbook {
  readonly sheets: WorkbookSheet[] = [];
  private readonly strings: StringList;
  private readonly formats: NumberFormat[] = [];
  private epoch = EPOCHS.usual;

  private constructor(private readonly archive: Archive) {
    // A byte in another encoding can become three in UTF-8.
    this.strings = new StringList(3 * archive.sizeOf(STRINGS));
  }

  static async open(archive: Archive): Promise<Workbook> {
    const workbook = new Workbook(archive);
    if (!workbook.archive.has(BOOK)) {
      throw badInput('The file is a ZIP archive, but no xlsx workbook. Unpack it, or save the sheet as xlsx or CSV.');
    }
    await workbook.readSheetList();
    await workbook.readFormats();
    for await (const item of workbook.elements(STRINGS, 'si')) workbook.strings.push(stringIn(item));
    return workbook;
  }

  async *rows({ path }: WorkbookSheet, links?: ReadonlyMap<string, string>): AsyncGenerator<TableRow> {
    let number = 0;
    let total = 0;
    for await (const element of this.elements(path, 'row')) {
      number = Number(element.attribute('r')) || number + 1;
      const row = { number, cells: [] as string[], badQuote: false, links: new Map(), amounts: new Map() };
      let at = -1;
      let length = 0;
      for (const cell of element.children) {
        const reference = cell.attribute('r');
        at = columnOf(reference) ?? at + 1;
        if (at >= MAX_LISTED_FIELDS) continue;
        const text = this.textIn(cell, (amount) => row.amounts.set(at, amount));
        const link =
          links?.get(reference ?? '') ?? /^HYPERLINK\("([^"]+)"\s*[,;)]/i.exec(childOf(cell, 'f')?.text ?? '')?.[1];
        if (link) row.links.set(at, link);
        if (!text && !link) continue;
        // Many cells can share one long string.
        length += text.length;
        while (row.cells.length < at) row.cells.push('');
        row.cells[at] = text;
      }
      checkEntryLength(length);
      total += length;
      checkFileSize(total);
      yield row;
    }
  }

  /** The address behind each cell that is a link, by the cell's reference. They are listed after the last row. */
  async linksOf({ path }: WorkbookSheet): Promise<Map<string, string>> {
    const targets = await this.relations(path);
    const links = new Map<string, string>();
    if (![...targets.values()].some((target) => /^https?:/i.test(target))) return links;
    for await (const link of this.elements(path, 'hyperlink', 'row')) {
      const target = targets.get(link.attribute('r:id') ?? '');
      const fragment = link.attribute('location');
      if (target) links.set(link.attribute('ref') ?? '', fragment ? `${target}#${fragment}` : target);
    }
    return links;
  }

  private textIn(cell: XmlElement, onAmount: (amount: number | string) => void): string {
    const type = cell.attribute('t') ?? 'n';
    if (type === 'inlineStr') return stringIn(childOf(cell, 'is') ?? cell);
    const value = childOf(cell, 'v')?.ownText ?? '';
    if (!value) return '';
    if (type === 's') return this.strings.get(Number(value)) ?? '';
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (type === 'd') return value.replace(/T00:00:00(\.0+)?Z?$/, '');
    // A spreadsheet shows 15 digits, and stores 18.4 as 18.399999999999999.
    const number = Number(Number(value).toPrecision(15));
    if (type !== 'n' || !Number.isFinite(number)) return value;
    const { isDate, currency } = this.formats[Number(cell.attribute('s') ?? 0)] ?? {};
    if (isDate && number >= 0 && number <= LAST_DAY) {
      const moment = new Date(this.epoch + Math.round((number * DAY) / SECOND) * SECOND);
      return moment.toISOString().slice(0, Number.isInteger(number) ? 10 : 19);
    }
    onAmount(currency ? `${number.toFixed(2)} ${currency}` : number);
    return Math.abs(number) < 1e15
      ? String(number)
      : /^\d+$/.test(value)
        ? value
        : number.toExponential().toUpperCase();
  }

  private async *elements(path: string, ...names: string[]): AsyncGenerator<XmlElement> {
    if (this.archive.has(path)) yield* xmlElements(this.archive.text(path), (name) => names.includes(localName(name)));
  }

  /** What a part's ids point to. */
  private async relations(path: string): Promise<Map<string, string>> {
    const targets = new Map<string, string>();
    const list = posix.join(posix.dirname(path), '_rels', `${posix.basename(path)}.rels`);
    for await (const relation of this.elements(list, 'relationship')) {
      targets.set(relation.attribute('id') ?? '', relation.attribute('target') ?? '');
    }
    return targets;
  }

  private async readSheetList(): Promise<void> {
    const targets = await this.relations(BOOK);
    for await (const element of this.elements(BOOK, 'sheet', 'workbookpr')) {
      if (/^(1|true)$/.test(element.attribute('date1904') ?? '')) this.epoch = EPOCHS.mac;
      const target = targets.get(element.attribute('r:id') ?? '');
      if (!target || /hidden/i.test(element.attribute('state') ?? '')) continue;
      const sheet = { name: element.attribute('name') ?? '', path: posix.resolve('/xl', target).slice(1) };
      if (this.sheets.some(({ path }) => path === sheet.path)) continue;
      if (this.sheets.push(sheet) > MAX_SHEETS) throw overLimit('The workbook', MAX_SHEETS, 'sheets');
    }
  }

  private async readFormats(): Promise<void> {
    const codes = new Map(BUILT_IN_DATES.map((id) => [id, 'yyyy']));
    const idOf = (element: XmlElement): number => Number(element.attribute('numfmtid'));
    for await (const list of this.elements('xl/styles.xml', 'numfmts', 'cellxfs')) {
      for (const each of list.children) {
        if (localName(each.name) === 'numfmt') codes.set(idOf(each), each.attribute('formatcode') ?? '');
        else this.formats.push(numberFormat(codes.get(idOf(each)) ?? ''));
      }
    }
  }
}
