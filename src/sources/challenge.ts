import type { OutboundReply } from '../outbound/reply.ts';

const CHALLENGE_HEADERS = ['cf-mitigated', 'x-amzn-waf-action', 'x-vercel-mitigated'];

const CHALLENGE_PAGE =
  /cf[-_]chl|cf-browser-verification|checking your browser|<title>\s*just a moment|captcha-delivery|px-captcha|validateCaptcha|_Incapsula_Resource|ddos-guard|verify (that )?you are (a )?human/i;

export function hasChallengeHeader(reply: OutboundReply): boolean {
  return CHALLENGE_HEADERS.some((name) => reply.header(name) !== undefined);
}

/** Some bot walls answer 503, like a broken site, and only their page tells them apart. Consumes the body. */
export async function isChallengePage(reply: OutboundReply): Promise<boolean> {
  const start = await reply.bytes(64 * 1024).catch(() => '');
  return CHALLENGE_PAGE.test(start.toString());
}
