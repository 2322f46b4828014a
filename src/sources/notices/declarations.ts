const HIDING =
  /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|(?:opacity|(?:max-)?height|font-size)\s*:\s*0(?:px|r?em)?\s*(?:[;!]|$)|(?:left|top|text-indent)\s*:\s*-\d{4}|clip\s*:\s*rect)/i;

/** Colours, type, spacing and ordinary flow. Nothing here can take a text out of sight or strike it out. */
const HARMLESS = new RegExp(
  `^(?:${[
    '(?:--|-webkit-|-moz-|background|border|padding|outline|box-|flex|align-|justify-|place-|list-|word-|transition|min-)[\\w-]*:.*',
    '(?:text-(?:align|transform|shadow|wrap)|white-space|overflow-wrap|letter-spacing|(?:row-|column-)?gap|cursor|float|clear|order|vertical-align|grid-(?:template-)?(?:columns?|area)):.*',
    '(?:margin[\\w-]*|top|right|bottom|left|z-index):(?!.*(?:-\\d\\d|\\d{4}px|var)).*',
    '(?:font[\\w-]*|line-height|(?:max-)?width|color):(?!0[a-z%]*$|transparent).*',
    'display:(?:inline-?)?(?:block|flex|grid|table[\\w-]*|list-item)?',
    'position:(?:static|relative|sticky)',
    'text-decoration:(?:none|underline)',
    'opacity:1|visibility:visible|',
  ].join('|')})$`,
  's',
);

/** Whether CSS declarations hide an element in one of the usual ways. */
export function hides(declarations: string): boolean {
  return HIDING.test(declarations);
}

/** Whether they do anything but style it. There are too many ways to hide a text to list them, so this lists the rest. */
export function couldHide(declarations: string): boolean {
  return !declarations
    .toLowerCase()
    .split(';')
    .every((declaration) => HARMLESS.test(declaration.replace(/!important|\s/g, '')));
}
