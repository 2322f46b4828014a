import fc from 'fast-check';
import { expect, it } from 'vitest';
import { postingContent } from '../../src/postings/content.ts';
import { sanitizeDescription } from '../../src/postings/sanitize.ts';

it.each([
  ['<P class="x" onclick="x()">Hi<BR/>there</P>', '<p>Hi<br>there</p>'],
  ['a<script>x()</script><style>p{}</style><img src=x onerror=x()><!-- note -->b', 'ab'],
  [
    '<a href="https://a.example/?a=1&amp;b=&quot;" target=_top>x</a>',
    '<a href="https://a.example/?a=1&amp;b=&quot;">x</a>',
  ],
  ['<a href=" jav&#x61;script:x()">x</a>', '<a>x</a>'],
  ['</div><ul><li>a<li><b>b', '<ul><li>a</li><li><b>b</b></li></ul>'],
  ['<textarea><img src=x onerror=x()></textarea>', '&lt;img src=x onerror=x()&gt;'],
  ['1 < 2 &amp; R&D', '1 &lt; 2 &amp; R&D'],
])('rewrites %s as %s', (html, clean) => {
  expect(sanitizeDescription(html)).toBe(clean);
});

it('lets nothing through but plain tags and safe links', () => {
  const piece = fc.constantFrom(
    ...'< > </ /> <!-- --> <![CDATA[ ]]> " = a p svg math script title xmp href onerror javascript: https:// &#60;'.split(
      ' ',
    ),
    ' ',
    '<a href=',
    '<svg>',
    '<script>',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const text = sanitizeDescription(pieces.join('')).replace(/<\/?[ap]>|<a href="(https:\/\/|[/#])[^"<>]*">/g, '');
      expect(text).not.toMatch(/[<>]/);
    }),
    { seed: 5, numRuns: 3000 },
  );
});

it('refuses a description that is nested too deeply, and stores none for one with nothing left', () => {
  const parse = (description) => postingContent.safeParse({ title: 'Job', description });
  expect(parse('<b>'.repeat(1001)).error.issues[0].message).toContain('more than 1000 deep');
  expect(parse('<script>x()</script>').data.description).toBeNull();
});
