import { expect, test } from 'vitest';
import { APPLY, above, answerFor, page, TEXT, TITLE } from './pages.ts';

const NOTICES = [
  'This job is no longer available.',
  'THIS JOB HAS EXPIRED',
  'We&rsquo;re sorry&hellip; the job you are trying to apply for has been filled.',
  'The job you’re looking for is no longer open.',
  'Sorry, this position has been filled.',
  'This job posting is no longer active',
  'This vacancy has now closed. Please see our other vacancies.',
  'This role is no longer accepting applications.',
  'We are no longer accepting applications for this role.',
  'Applications have closed for this job',
  'Applications for this position are now closed.',
  'The application deadline for this job has passed.',
  'This listing expired on 3 December 2026.',
  'This job was removed by the employer.',
  'This&nbsp;job is <strong>no longer</strong> available',
  '⚠️ This job isn’t available anymore',
  'Thank you for your interest in Fernhill. Unfortunately, this position has been filled.',
  'Oops! It looks like this job has expired, but we have plenty more.',
  'This position is closed to new applicants.',
  'This job has expired or has been removed. If you like, search again.',
  'No longer accepting applications',
  'Job expired',
  'Position filled',
  'Applications closed',
  'Status: Closed',
  'Diese Stelle ist bereits besetzt.',
  'Leider ist diese Stellenanzeige nicht mehr verf&uuml;gbar.',
  'Die von Ihnen gesuchte Stelle ist leider nicht mehr ausgeschrieben.',
  'Die Stelle, die Sie suchen, wurde inzwischen besetzt.',
  'Dieses Stellenangebot steht nicht mehr zur Verfügung.',
  'Die Bewerbungsfrist ist abgelaufen.',
  'Es werden keine Bewerbungen mehr angenommen.',
  'Cette offre d’emploi n’est plus disponible.',
  'Désolé, ce poste a été pourvu !',
  "L'offre que vous recherchez a expiré.",
  'Les candidatures pour ce poste sont closes.',
  'Offre pourvue',
  'Esta oferta ya no está disponible.',
  '¡Lo sentimos! La vacante ha sido cubierta.',
  'Esta oferta de empleo ha caducado',
  'Ya no se aceptan solicitudes',
  'El plazo de inscripción para esta oferta ha finalizado.',
];

const NOT_NOTICES = [
  'We review applications until the position has been filled.',
  'Once this position has been filled, we will tell everyone.',
  'If this job is no longer available, please let us know.',
  'This job is no longer available? Tell us.',
  'This role is closed-loop control from end to end.',
  'This position is closed to recruitment agencies.',
  'This position is filled on a fixed-term basis.',
  'This role has been filled by graduates in the past.',
  'This position is filled as a job share.',
  'The position is filled, once references are in, within a week.',
  'This job is not available in your country.',
  'This job is temporarily unavailable.',
  'This job is not available. Please try again later.',
  'This position was closed, but we have reopened it.',
  'This role is no longer open to remote candidates.',
  'This role is no longer remote.',
  'We are no longer accepting applications by post.',
  'We are not accepting applications from agencies for this role.',
  'Our hardship fund is no longer accepting applications.',
  'Applications close on 15 March 2027.',
  'Applications closed: 15 March 2027',
  'Position filled: No',
  'Open until filled',
  'Your session has expired.',
  'This offer has expired.',
  'Our office is closed.',
  'The application form has been filled.',
  '“This job has expired”',
  'The previous posting has expired, so here is a new one.',
  'Die Ausschreibung läuft, bis die Stelle besetzt ist.',
  'Die Stelle ist besetzt, sobald wir jemanden finden.',
  'Die Stelle ist ab sofort zu besetzen.',
  'Ce poste est à pourvoir dès que possible.',
  "L'annonce sera retirée dès que le poste est pourvu.",
  'Le poste est pourvu en CDI.',
  'La oferta sigue abierta hasta que la vacante se ha cubierto.',
  'El puesto está cubierto por el convenio colectivo.',
];

test.each(NOTICES)('"%s" closes a job, alone and as a banner above the description', async (notice) => {
  expect(await answerFor(page(`<p>${notice}</p>`))).toBe('gone');
  expect(await answerFor(above(`<div class="alert">${notice}</div>`))).toBe('gone');
});

test.each(NOT_NOTICES)('"%s" closes no job, wherever it stands', async (sentence) => {
  expect(await answerFor(page(`${TITLE}<p>${sentence}</p>`))).toBe('open');
  expect(await answerFor(above(`<div class="alert">${sentence}</div>`))).toBe('open');
  expect(await answerFor(page(`${TITLE}${TEXT}<p>${sentence}</p>`))).toBe('open');
});

test.each([
  'Job not found',
  "We're sorry, that job does not exist or is not currently active.",
  'The Data Engineer position at Fernhill has been filled.',
  'Good news for somebody, as the vacancy for a night porter is no longer open.',
  'Die Stelle als Koch (m/w/d) ist leider nicht mehr verfügbar.',
  'Offre introuvable',
])('"%s" closes a job only on a page that has nothing else', async (sentence) => {
  expect(await answerFor(page(`<h1>${sentence}</h1>`))).toBe('gone');
  expect(await answerFor(page(`${TITLE}<p>${sentence}</p>${TEXT}${APPLY}`))).toBe('open');
});
