import type { Element } from 'domhandler';

const UNSEEN_TAGS = new Set(
  'script style template noscript noembed noframes title svg iframe object select textarea datalist canvas video audio'.split(
    ' ',
  ),
);

/**
 * Attributes by which a script decides whether to show an element. They are still there because none has run. The
 * last are Phenom's, whose sites put the notice in every open job's page.
 */
const CONDITIONAL_ATTRIBUTE =
  /^(hidden|popover|slot|(data-)?(v|x|ng)-(if|else|else-if|show|hide|cloak|switch-when)|\*ngif|(if|show)\.bind|data-(bind|show|if)|wire:loading|ph-page-state|data-ph-at-id)$/;

const HIDING_CLASS =
  /(?:^|[-_:])(?:(?:is|visually)?hidden|hide|invisible|(?:d|display)-none|sr-only|screen-?reader|offscreen|line-through|tooltip|cloak)(?:$|[-_])|^(?:opacity|scale|h|max-h|w)-0$/i;
const HIDES_SOMETHING_ELSE = /overflow|scrollbar|backface|print|mobile|(?:^|[-_:])(?:xs|sm|not)(?:$|[-_:])/i;
/** Tailwind's "hidden md:block" and Bootstrap's "d-none d-md-block" hide a thing on phones only. */
const SHOWN_WHEN_WIDE = /^(?:(?:sm|md|lg):|d-(?:sm|md|lg)-)(?:block|flex|grid|inline)/;
const SHOWN_ON_DEMAND = /^(?:modal|popup|popover|dialog|toast|snackbar|collapse|tab-pane|dropdown-menu|lightbox)$/;
const SHOWN = /^(?:is-)?(?:show|shown|open|active|visible|in)$/;
const HIDING_STYLE = /display:none|visibility:hidden/;

/** Whether the tag's content is never text on the page. */
export function isUnseenTag({ name }: Element): boolean {
  return UNSEEN_TAGS.has(name);
}

/** Whether an element's own attributes say that a visitor does not see it. Stylesheets are a matter for `Styles`. */
export function hidesItself({ name, attribs }: Element): boolean {
  // Pages hide their root while they load.
  if (name === 'html' || name === 'body') return false;
  if (name === 'dialog' || name === 'details') return !('open' in attribs);
  if (attribs['aria-hidden'] === 'true') return true;
  if (attribs.style && HIDING_STYLE.test(attribs.style.replace(/\s/g, '').toLowerCase())) return true;
  if (Object.keys(attribs).some((attribute) => CONDITIONAL_ATTRIBUTE.test(attribute))) return true;
  if (!attribs.class && !attribs.role) return false;

  const names = `${attribs.class ?? ''} ${attribs.role ?? ''}`.split(/\s+/);
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  if (has(SHOWN_ON_DEMAND) && !has(SHOWN)) return true;
  return names.some((name) => HIDING_CLASS.test(name) && !HIDES_SOMETHING_ELSE.test(name)) && !has(SHOWN_WHEN_WIDE);
}
