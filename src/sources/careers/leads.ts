import type { Board } from '../hosts/board.ts';
import { boardAt, boardsOn } from '../hosts/known-hosts.ts';
import type { Lead } from './discovery.ts';
import { SITEMAP, sitemapBoard } from './sitemap.ts';

/** The board that a lead stands for, or undefined for a feed file. A board cannot pass between threads, and a lead can. */
export function boardOf(lead: Lead): Board | undefined {
  const url = new URL(lead.url);
  if (lead.host === SITEMAP) return sitemapBoard(url);
  return [boardAt(url), ...boardsOn(url)].find((board) => board && board.host === lead.host);
}
