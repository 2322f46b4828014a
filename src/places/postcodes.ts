/** The forms that only one country uses. Most postcodes are four or five digits, which say nothing. */
const POSTCODES: [country: string, form: RegExp][] = [
  ['CA', /\b[ABCEGHJ-NPRSTVXY]\d[A-Z] ?\d[A-Z]\d\b/],
  ['GB', /\b(?!JE|GY|IM)[A-Z]{1,2}\d[A-Z\d]? ?\d[ABD-HJLNP-UW-Z]{2}\b/],
  ['US', /\b\d{5}-\d{4}\b|\b(?:A[LRZ]|C[AO]|GA|I[DLN]|KY|LA|M[ADENOST]|N[CE]|PA|S[CD]|TN|[VW]A),? \d{5}\b/],
  ['BR', /\b\d{5}-\d{3}\b/],
  ['PT', /\b\d{4}-\d{3} \p{Lu}/u],
  ['PL', /(?<![\d-])\d{2}-\d{3} \p{Lu}/u],
  ['NL', /(?:^|, )[1-9]\d{3} ?[A-Z]{2},? \p{Lu}\p{Ll}+$/u],
];

export function countryOfPostcode(location: string): string | undefined {
  return /\d/.test(location) ? POSTCODES.find(([, form]) => form.test(location))?.[0] : undefined;
}
