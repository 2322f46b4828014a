import { expect, it } from 'vitest';
import { htmlWithoutEntities } from '../../src/publishing/entities.ts';

it.each([
  ['<p>R&amp;D &#8211; &quot;caf&eacute;&quot;</p>', '<p>R&D – "café"</p>'],
  ['1 &lt; 2 &gt; 0', '1 < 2 > 0'],
  ['&lt;script&gt; and &amp;lt;b&amp;gt;', '＜script> and ＜b>'],
  ['&amp;amp;lt;b', '＆lt;b'],
  ['<a href="/a?b=1&amp;c=&quot;&gt;">x</a>', '<a href="/a?b=1&c=%22%3E">x</a>'],
])('writes %s without entities, and its text stays text', (html, expected) => {
  expect(htmlWithoutEntities(html)).toBe(expected);
});
