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
  [
    '<p>Ask Jo <Jo.Li@example.com>, or see <https://a.example/x></p>',
    '<p>Ask Jo &lt;Jo.Li@example.com&gt;, or see &lt;https://a.example/x&gt;</p>',
  ],
  ['<a href="www.example.com/a?b=1">x</a>', '<a href="https://www.example.com/a?b=1">x</a>'],
  ['<a href="jobs.example.co.uk">x</a>', '<a href="https://jobs.example.co.uk">x</a>'],
  ['<a href="jo@example.com">x</a>', '<a href="mailto:jo@example.com">x</a>'],
  ['<a href="apply.html?id=1">x</a>', '<a>x</a>'],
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

it.each([
  ['One line', 'One line'],
  ['Hours:\r\n9 to 5\n\nAsk <jo@example.com>', '<p>Hours:<br>9 to 5</p><p>Ask &lt;jo@example.com&gt;</p>'],
  ['Write List<String> if a<b', 'Write List&lt;String&gt; if a&lt;b'],
  ['<p>HTML\nstays</p>', '<p>HTML\nstays</p>'],
])('stores the description %j as %j, and that as it is', (given, stored) => {
  for (const description of [given, stored])
    expect(postingContent.parse({ title: 'Job', description }).description).toBe(stored);
});

it('refuses a description that is nested too deeply, and stores none for one with nothing left', () => {
  const parse = (description) => postingContent.safeParse({ title: 'Job', description });
  expect(parse('<b>'.repeat(1001)).error.issues[0].message).toContain('more than 1000 deep');
  expect(parse('<script>x()</script>').data.description).toBeNull();
});
