import { FilterXSS } from 'xss';

const PLAIN_TAGS =
  'p br hr div span h1 h2 h3 h4 h5 h6 ul ol li dl dt dd strong b em i u s sub sup blockquote pre code table thead tbody tr th td';

// No images, styles or classes: a description must not track visitors or restyle the board that shows it.
const filter = new FilterXSS({
  whiteList: { ...Object.fromEntries(PLAIN_TAGS.split(' ').map((tag) => [tag, []])), a: ['href'] },
  stripIgnoreTag: true,
  stripIgnoreTagBody: ['script', 'style', 'iframe', 'object', 'template', 'noscript', 'svg', 'title'],
  css: false,
});

export function sanitizeDescription(html: string): string {
  return filter.process(html);
}
