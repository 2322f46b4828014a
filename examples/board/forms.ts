import type { CreateJobInput } from './generated/graphql.ts';
import { type Html, html } from './html.ts';
import type { Job } from './pages.ts';
import { sheet } from './parts.ts';
import { oneOf, REASONS, TYPES, WORKPLACES } from './words.ts';

export const CV_MEGABYTES = 5;

function options(choices: Record<string, string>, chosen?: string | null): Html[] {
  return Object.entries(choices).map(
    ([value, label]) => html`<option value="${value}" ${value === chosen && 'selected'}>${label}</option>`,
  );
}

/** The browser sends the file straight to StillOpen, which then sends it back to this site. */
export function cvForm(job: Job, uploadUrl: string): Html {
  return sheet(
    'Send your CV',
    `For ${job.title}. Make sure that it says how to reach you.`,
    html`<form method="post" enctype="multipart/form-data" action="${uploadUrl}">
      <label>A PDF of up to ${CV_MEGABYTES} MB <input type="file" name="cv" accept="application/pdf" required></label>
      <button class="button">Send</button>
    </form>`,
  );
}

export function reportForm(job: Job): Html {
  return sheet(
    'Report this job',
    job.title,
    html`<form method="post">
      <label>What is wrong? <select name="reason">${options(REASONS)}</select></label>
      <label>Details (optional) <textarea name="message" rows="4" maxlength="1000"></textarea></label>
      <button class="button">Send report</button>
    </form>`,
  );
}

/** After a refusal, the form comes back with all that was typed. */
export function adForm(typed = new URLSearchParams(), problem?: string): Html {
  const field = (label: string, name: string, attributes: Html): Html =>
    html`<label>${label} <input name="${name}" value="${typed.get(name)}" ${attributes}></label>`;
  return sheet(
    'Post a job',
    'We read every ad before it appears.',
    html`<form method="post" action="/post">
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
      ${field('Job title', 'title', html`required maxlength="500"`)}
      <div class="pair">
        ${field('Company', 'company', html`required maxlength="500"`)}
        ${field('Location', 'location', html`required placeholder="Leeds, UK"`)}
        <label>Workplace <select name="workplace">${options(WORKPLACES, typed.get('workplace'))}</select></label>
        <label>Type <select name="type">${options(TYPES, typed.get('type'))}</select></label>
      </div>
      <label>Description <textarea name="description" rows="8" required maxlength="20000">${typed.get('description')}</textarea></label>
      ${field('Link to apply (leave it empty, and we take CVs for you)', 'applyUrl', html`type="url" placeholder="https://"`)}
      <button class="button">Send for review</button>
    </form>`,
  );
}

export function readAd(form: URLSearchParams): Omit<CreateJobInput, 'accountId'> {
  // The API takes HTML, and the visitor typed plain text.
  const lines = form.get('description')?.match(/[^\r\n]+/g) ?? [];
  return {
    title: form.get('title') ?? '',
    company: form.get('company'),
    location: form.get('location'),
    workplaceType: oneOf(WORKPLACES, form.get('workplace')),
    employmentType: oneOf(TYPES, form.get('type')),
    description: html`${lines.map((line) => html`<p>${line}</p>`)}`.source,
    applyUrl: form.get('applyUrl') || null,
  };
}
