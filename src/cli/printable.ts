/** Text from a file or a page can hold terminal escape codes. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
