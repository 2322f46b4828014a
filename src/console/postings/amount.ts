/** Digits in groups of three, or of two and a last three as in India, with one mark between them all. */
const GROUPED = /^[1-9]\d{0,2}([,.' ])(?:(?:\d{3}\1)*|(?:\d{2}\1)+)\d{3}$/;
/** Pay has at most two decimals, which is what tells 45.50 from 45.500. */
const PARTS = /^(?<whole>[\d,.' ]+?)(?:(?<mark>[.,])(?<decimals>\d{1,2}))?(?<thousands> ?k)?$/i;

/** An amount as people type it: 45000, 45k, 45,000, 45.000, 45 000 or 45.50. Undefined if it is not plainly one. */
export function readAmount(text: string): number | undefined {
  const plain = text.trim().replace(/\s+/g, ' ').replaceAll('’', "'");
  const { whole = '', mark, decimals = '0', thousands } = PARTS.exec(plain)?.groups ?? {};
  const groupMark = GROUPED.exec(whole)?.[1];
  if (!/^\d+$/.test(whole) && (!groupMark || groupMark === mark || thousands)) return undefined;
  return Number(`${whole.replace(/\D/g, '')}.${decimals}${thousands ? 'e3' : ''}`);
}

/** With spaces between the thousands, which nobody takes for a decimal mark. */
export function unmistakably(amount: number): string {
  return amount.toLocaleString('en', { minimumFractionDigits: Number.isInteger(amount) ? 0 : 2 }).replaceAll(',', ' ');
}
