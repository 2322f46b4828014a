import { expect, test } from 'vitest';
import { APPLY, above, answerFor, below, page, TEXT, TITLE } from './pages.ts';

const NOTICE = 'This job is no longer available.';
const card = (id: number, badge = '') => `<div><a href="/jobs/${id}">Analyst</a><span>Leeds</span>${badge}</div>`;
const withoutApply = (part: string) => page(`${TITLE}<div>${TEXT}</div>${part}`);

const CLOSED = {
  'a plain paragraph above the description': above(`<p>${NOTICE}</p>`),
  'a banner above the title': page(`<div role="alert">${NOTICE}</div>${TITLE}${TEXT}${APPLY}`),
  'a banner with a link to the list': above(`<div class="notice">${NOTICE} <a href="/jobs">See all jobs</a></div>`),
  'a banner whose link follows without a full stop': above('<div>This job has expired <a href="/">Find more</a></div>'),
  'a badge inside the title': page(`<h1>Data Engineer <span class="badge">Job expired</span></h1>${TEXT}`),
  'a one-word badge next to the title': page(`${TITLE}<span class="status">Expired</span>${TEXT}`),
  'an item among the facts': page(
    `${TITLE}<ul><li>Leeds</li><li class="position-filled">This position has been filled</li></ul>${TEXT}`,
  ),
  'a paragraph in place of the Apply button': withoutApply(`<p>${NOTICE}</p>`),
  'a paragraph under "How to apply"': withoutApply('<h2>How to apply</h2><p>Applications have closed.</p>'),
  'a disabled Apply button': withoutApply('<button disabled>No longer accepting applications</button>'),
  'a box in the sidebar': withoutApply(`<aside><div class="box">${NOTICE}</div></aside>`),
  'a banner below the Apply button': below(`<div class="alert alert-warning">${NOTICE}</div>`),
  'a notice above suggestions': page(`<div><h2>${NOTICE}</h2><h3>Similar jobs</h3>${card(1)}${card(2)}</div>`),
  'a notice above one suggestion': page(`<div><p>${NOTICE}</p><h3>You might also like</h3>${card(1)}</div>`),
  'a notice above a list without a heading': page(`<div><p>${NOTICE}</p>${card(1, APPLY)}${card(2, APPLY)}</div>`),
  'a notice under an apology': page(`<h1>Careers</h1><h2>Oops!</h2><p>${NOTICE}</p>${APPLY}`),
  'a notice under a second-level job title': page(
    `<h1>Fernhill</h1><div><h2>Data Engineer</h2><p>${NOTICE}</p></div>${TEXT}`,
  ),
  'the first line of the description': page(`${TITLE}<div class="description"><p><b>${NOTICE}</b></p>${TEXT}</div>`),
  'a banner for wide screens': above(
    `<p class="hidden md:block">${NOTICE}</p>`,
    '<style>.hidden{display:none}</style>',
  ),
  'a banner that a more specific rule shows': above(
    `<div class="ended"><p class="note">${NOTICE}</p></div>`,
    '<style>.ended .note{display:block}.note{display:none}</style>',
  ),
  'a modal that is shown': below(
    `<div class="modal show"><h2>${NOTICE}</h2></div>`,
    '<style>.modal{display:none}</style>',
  ),
  'a mark in the title': page(`<h1>Data Engineer - position filled</h1>${TEXT}${APPLY}`),
  'a cell beside the menu': `<table><tr><td><a href="/a">Home</a><br><a href="/b">Team</a><br><a href="/c">News</a><td>${NOTICE}</table>`,
  'an open dialog': above(`<dialog open><p>${NOTICE}</p></dialog>`),
  'a wrapper that hides only its overflow': above(`<div class="overflow-hidden alert">${NOTICE}</div>`),
  'a banner that only print hides': above(
    `<p class="alert">${NOTICE}</p>`,
    '<style>@media print{.alert{display:none}}</style>',
  ),
  'a banner unlike the hidden ones': above(
    `<p class="alert">${NOTICE}</p>`,
    '<style>.cart .alert,.alert.off{display:none}</style>',
  ),
  'a notice after a long cookie text': page(`<div id="cookie-consent">${TEXT}</div>${TITLE}<p>${NOTICE}</p>${APPLY}`),
  'a notice after half a megabyte of script': page(`<p>${NOTICE}</p>`, `<script>${'x'.repeat(500_000)}</script>`),
  'a page without tags around it': NOTICE,
  'a page of unclosed tags': `<html><body><table><tr><td><font><p>${NOTICE}<p>Goodbye`,
  'the title of an empty page': '<title>Job expired | Fernhill</title><div id="root"></div>',
  'a plain "Page not found"': page('<h1>Page not found</h1>'),
};

const OPEN = {
  'a duty in a short advertisement': page('<h1>Recruiter</h1><p>You see to it that each position is filled.</p>'),
  'a script': above(`<script>const text = "<p>${NOTICE}</p>";</script>`),
  'a comment': above(`<!-- <p>${NOTICE}</p> -->`),
  'an attribute': above(`<div data-closed="${NOTICE}" title="${NOTICE}"></div>`),
  'a template': above(`<template><p>${NOTICE}</p></template>`),
  noscript: above(`<noscript><p>${NOTICE}</p></noscript>`),
  'a hidden element': above(`<div hidden><p>${NOTICE}</p></div>`),
  'an element hidden by its style': above(`<div style="color:red; DISPLAY: none !important"><p>${NOTICE}</p></div>`),
  'an element moved off the screen': above(`<p style="position:absolute;left:-9999px">${NOTICE}</p>`),
  'an element with a hiding class': above(`<div class="hide job-expired-view"><h2>${NOTICE}</h2></div>`),
  'an element with a generated hiding class': above(`<div class="Banner_isHidden__x9">${NOTICE}</div>`),
  'an element hidden by a style rule': above(
    `<p class="gone">${NOTICE}</p>`,
    '<style>a{top:0} main>.gone{display:none}</style>',
  ),
  'an element hidden by a later rule for its id': above(
    `<div id="x"><p>${NOTICE}</p></div><style>#x{visibility:hidden}</style>`,
  ),
  'an element hidden by a rule for its attribute': above(
    `<p data-state="off">${NOTICE}</p>`,
    '<style>[data-state=off]{display:none}</style>',
  ),
  'an element hidden unless it has a class': above(
    `<p class="a">${NOTICE}</p>`,
    '<style>@media screen{.a:not(.on){display:none}}</style>',
  ),
  'an element that a rule for another state would show': above(
    `<p class="note">${NOTICE}</p>`,
    '<style>.note{display:none}.ended .note{display:block}</style>',
  ),
  'an element styled in a way that is not known to be harmless': above(
    `<p class="note">${NOTICE}</p>`,
    '<style>.note{rotate:y 90deg}</style>',
  ),
  "a widget of Phenom's, which every page has": `<h2><span data-ph-at-id="job-completion-info">${NOTICE}</span></h2>`,
  'a sentence that hides half of itself': above(
    '<p>This job is <span class="n">no longer</span> available</p>',
    '<style>.n{display:none}</style>',
  ),
  'an element that a script has yet to decide on': page(`<div v-if="job.closed">${NOTICE}</div>`),
  'a closed dialog': above(`<dialog><p>${NOTICE}</p></dialog>`),
  'a modal that is not shown': above(`<div class="modal fade"><h2>${NOTICE}</h2></div>`),
  'a reason in a report form': above(
    `<form><label><input type="radio">${NOTICE}</label><select><option>Job expired</select></form>`,
  ),
  'a reason beside a radio button': above(`<form><div><input type="radio" name="why"> ${NOTICE}</div></form>`),
  'a report link': above('<a href="/report">Position filled</a>'),
  'a quotation': above(`<blockquote><p>${NOTICE}</p></blockquote>`),
  'a paragraph of the description': page(`${TITLE}<div class="job-description">${TEXT}<p>${NOTICE}</p></div>`),
  'an example that a colon announces': page(`${TITLE}<p>You will write messages such as:</p><p>${NOTICE}</p>${TEXT}`),
  'an item in a list of duties': above(`<ul><li>${NOTICE}</li></ul>`),
  'the middle of a paragraph': above(`<p>Job seekers know the feeling. ${NOTICE} We want to end that.</p>`),
  'a sentence broken over two lines': withoutApply('<p>We take applications until<br>the position is filled.</p>'),
  'a sentence split into spans': withoutApply('<p><span>This position is closed</span><span> to agencies.</span></p>'),
  'a field name': page(`${TITLE}<table><tr><td>Position filled</td><td>No</td></tr></table>${TEXT}`),
  'a field name before a date': page(`${TITLE}<div><b>Applications closed</b></div><div>15 March 2027</div>${TEXT}`),
  'a card below the description': withoutApply(card(9, '<span class="badge">This job has expired</span>')),
  'a card above the title': page(`${card(9, '<span class="badge">Job expired</span>')}${TITLE}${TEXT}${APPLY}`),
  'a card whose badge comes first': withoutApply(
    '<ul><li><p class="status">Position filled</p><a href="/x/analyst">Analyst</a></li></ul>',
  ),
  'a card that is one link': withoutApply(`<a href="/jobs/9"><h3>Analyst</h3><p>${NOTICE}</p></a>`),
  'a card without a link': withoutApply(`<div><h3>Analyst</h3><p class="status">${NOTICE}</p></div>`),
  'a list of related jobs': withoutApply(`<div class="relatedJobs"><p>Analyst</p><p>${NOTICE}</p></div>`),
  'a section of other jobs': withoutApply(`<h2>Weitere Stellen</h2><p>Koch</p><p>Diese Stelle ist besetzt.</p>`),
  'a list of jobs': page(`<h1>Careers</h1>${card(1)}${card(2, `<p>${NOTICE}</p>`)}`),
  'another job on a page of several': page(`<h1>Careers</h1><h2>Analyst</h2><p>${NOTICE}</p><h2>Driver</h2>${TEXT}`),
  "a visitor's comment": withoutApply(`<section id="comments"><p>${NOTICE}</p></section>`),
  'the footer': `${TITLE}${TEXT}<footer><p>${NOTICE}</p></footer>`,
  'a banner about another scheme': above(
    '<div class="banner">Applications for our graduate scheme are now closed.</div>',
  ),
  'a shell that has yet to load the job': page('<p>Loading…</p><h1>Job not found</h1>'),
  'a shell that carries the job as data': page(
    '<h1>Job not found</h1>',
    '<script type="application/ld+json">{"@type":"JobPosting"}</script>',
  ),
  "a static host's fallback page": page('<h1>Page not found</h1>', '<script src="/app.js"></script>'),
  'a past validThrough': above(
    '',
    '<script type="application/ld+json">{"@type":"JobPosting","validThrough":"2020-01-01"}</script>',
  ),
};

test.each(Object.entries(CLOSED))('a job is closed by %s', async (_, body) => {
  expect(await answerFor(body)).toBe('gone');
});

test.each(Object.entries(OPEN))('a job is not closed by the words in %s', async (_, body) => {
  expect(await answerFor(body)).toBe('open');
});
