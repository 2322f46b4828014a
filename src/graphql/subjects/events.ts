import { z } from 'zod';
import { listScope } from '../../access/actor.ts';
import { needs } from '../../access/rules.ts';
import { parseInput } from '../../errors.ts';
import { EVENT_TYPES, eventTypeList } from '../../events/event-log.ts';
import { eventData } from '../../events/payload.ts';
import { storableText } from '../../text.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';

export const TYPE_NAMES = EVENT_TYPES.map((type) => `\`${type}\``).join(', ');

export const Event = builder.prismaObject('Event', {
  description: 'Something that happened, kept for 30 days. A purge leaves only its ids, reasons and times.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id, which a webhook carries as `webhook-id`.' }),
    sequence: t.exposeInt('seq', { description: 'Higher for a later event. Numbers can be skipped.' }),
    type: t.exposeString('type', { description: `One of ${TYPE_NAMES}.` }),
    accountId: t.exposeID('accountId', { nullable: true, description: 'The account that it concerns.' }),
    subjectId: t.exposeID('subjectId', { description: 'The posting, queue job, feed or site that it is about.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it happened.' }),
    data: t.field({
      type: 'JSON',
      description: 'The same as `data` in its webhook.',
      resolve: (event, _args, { services }) => eventData(event, services.config.JOB_PAGE_URL),
    }),
  }),
});

const EventConnection = connectionOf(Event);
const eventFilter = z.object({ accountId: storableText(200).nullish(), types: eventTypeList.nullish() });

builder.queryFields((t) => ({
  events: t.field({
    type: EventConnection,
    description:
      "Events after the cursor, oldest first and with none left out. An account's token sees its own. Keep `endCursor`, even of an empty page. If events after the cursor are no longer kept, it fails with `CONFLICT`.",
    authScopes: needs('READ'),
    args: {
      accountId: t.arg.id({ description: "Only this account's events." }),
      types: t.arg.stringList({ description: 'Only events of these types.' }),
      ...pageArgs,
    },
    resolve: (_root, args, { services, actor }) => {
      const { accountId, types } = parseInput(eventFilter, args);
      const filter = { accountId: listScope(actor, accountId), types: types?.length ? types : undefined };
      return services.eventHistory.list(filter, args);
    },
  }),
  latestEventCursor: t.string({
    description: 'A cursor for `events` that leads to what happens from now on. Take it before copying the postings.',
    authScopes: needs('READ'),
    resolve: (_root, _args, { services }) => services.eventHistory.latestCursor(),
  }),
}));
