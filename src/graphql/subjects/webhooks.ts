import { needs } from '../../access/rules.ts';
import type { WebhookEndpoint as EndpointRow } from '../../db/models.ts';
import type { Attempt, DeliveryState } from '../../webhooks/delivery.ts';
import { deliveryId } from '../../webhooks/delivery-log.ts';
import { isFailing } from '../../webhooks/endpoint-service.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { Event, TYPE_NAMES } from './events.ts';

const ABOUT = {
  url: 'Where events are posted.',
  description: 'A note on what it is for.',
  eventTypes: `The types that it is sent, or none for all. They are ${TYPE_NAMES}.`,
  enabled: 'Whether it is sent anything. Events wait for a disabled endpoint, for up to 30 days.',
};

const WebhookEndpoint = builder.prismaObject('WebhookEndpoint', {
  description: 'A URL that is told of events, by the Standard Webhooks specification.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    url: t.exposeString('url', { description: ABOUT.url }),
    description: t.exposeString('description', { nullable: true, description: ABOUT.description }),
    eventTypes: t.stringList({ description: ABOUT.eventTypes, resolve: ({ eventTypes }) => eventTypes as string[] }),
    enabled: t.boolean({ description: ABOUT.enabled, resolve: ({ disabledReason }) => disabledReason === null }),
    disabledReason: t.exposeString('disabledReason', { nullable: true, description: 'Why it is disabled.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was added.' }),
    lastDeliveredAt: t.expose('lastDeliveredAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it last accepted an event.',
    }),
    failingSince: t.expose('failingSince', {
      type: 'DateTime',
      nullable: true,
      description: 'Since when every request has failed. Null if the last one succeeded.',
    }),
    lastError: t.exposeString('lastError', { nullable: true, description: 'Why the last request failed, if it did.' }),
    isFailing: t.boolean({
      description: 'Whether its last request failed, and no operator has disabled it.',
      resolve: isFailing,
    }),
    pausedUntil: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'Until when it is left alone, because it is down or asked for a pause.',
      resolve: ({ pausedUntil }, _args, { services }) =>
        pausedUntil && pausedUntil > services.clock.now() ? pausedUntil : null,
    }),
    pendingCount: t.int({
      description: 'How many events it is still to be sent. A backlog is counted no further than 200,000 events.',
      resolve: (endpoint, _args, { services }) => services.deliveryLog.pendingCount(endpoint),
    }),
    failedCount: t.int({
      description: 'How many deliveries have run out of attempts.',
      resolve: ({ id }, _args, { services }) => services.deliveryLog.count(id, 'FAILED'),
    }),
  }),
});

const WebhookSecret = builder.objectRef<EndpointRow>('WebhookSecret').implement({
  description: 'An endpoint with its new signing secret, which is shown only this once.',
  fields: (t) => ({
    endpoint: t.field({ type: WebhookEndpoint, description: 'The endpoint.', resolve: (endpoint) => endpoint }),
    secret: t.exposeString('secret', { description: 'For the receiver to verify with. It starts with `whsec_`.' }),
  }),
});

const StateEnum = describedEnum<DeliveryState>('WebhookDeliveryState', 'How far a delivery has come.', {
  PENDING: 'It waits for its first or next attempt.',
  DELIVERED: 'The endpoint answered 2xx.',
  FAILED: 'All ten attempts failed. It can be replayed.',
});

const WebhookAttempt = builder.objectRef<Attempt>('WebhookAttempt').implement({
  description: 'One request to an endpoint.',
  fields: (t) => ({
    at: t.expose('at', { type: 'DateTime', description: 'When it began.' }),
    durationMs: t.exposeInt('durationMs', { description: 'How long it took.' }),
    status: t.exposeInt('status', { nullable: true, description: "The reply's HTTP status, if there was a reply." }),
    error: t.exposeString('error', { nullable: true, description: 'Why it failed. Null for a success.' }),
  }),
});

const WebhookDelivery = builder.prismaObject('WebhookDelivery', {
  description: "One event's way to one endpoint.",
  fields: (t) => ({
    id: t.id({ description: 'Its id.', resolve: deliveryId }),
    endpointId: t.exposeID('endpointId', { description: "The endpoint's id." }),
    event: t.field({
      type: Event,
      nullable: true,
      description: 'What is delivered. Null once it is older than 30 days.',
      resolve: ({ eventSeq }, _args, { services }) => services.events.bySeq(eventSeq),
    }),
    state: t.field({
      type: StateEnum,
      description: 'How far it has come.',
      resolve: ({ state }) => state as DeliveryState,
    }),
    attempts: t.field({
      type: [WebhookAttempt],
      description: 'Its last 20 requests, oldest first.',
      resolve: ({ attempts }) => attempts as unknown as Attempt[],
    }),
    nextAttemptAt: t.expose('nextAttemptAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it is due. Null when it is over, or waits for an earlier event about the same subject.',
    }),
  }),
});

const CreateInput = builder.inputType('CreateWebhookEndpointInput', {
  description: 'A new endpoint.',
  fields: (t) => ({
    url: t.string({ required: true, description: `${ABOUT.url} A private address must be in \`OUTBOUND_ALLOW\`.` }),
    description: t.string({ description: ABOUT.description }),
    eventTypes: t.stringList({ description: ABOUT.eventTypes }),
  }),
});

const UpdateInput = builder.inputType('UpdateWebhookEndpointInput', {
  description: 'Changes to an endpoint. What is left out stays.',
  fields: (t) => ({
    url: t.string({ description: ABOUT.url }),
    description: t.string({ description: ABOUT.description }),
    eventTypes: t.stringList({ description: ABOUT.eventTypes }),
    enabled: t.boolean({ description: ABOUT.enabled }),
  }),
});

const EndpointConnection = connectionOf(WebhookEndpoint);
const DeliveryConnection = connectionOf(WebhookDelivery);
const authScopes = needs('SYSTEM');
const idArg = builder.args((t) => ({ id: t.id({ required: true, description: "The endpoint's id." }) }));

const deliveryArgs = builder.args((t) => ({
  state: t.field({ type: StateEnum, description: 'Only deliveries in this state.' }),
  subjectId: t.id({ description: 'Only those about this posting, queue job, feed or site.' }),
}));

builder.prismaObjectField('WebhookEndpoint', 'deliveries', (t) =>
  t.field({
    type: DeliveryConnection,
    description: 'Its `webhookDeliveries`.',
    args: { ...deliveryArgs, ...pageArgs },
    resolve: ({ id }, args, { services }) => services.deliveryLog.list({ ...args, endpointId: id }, args),
  }),
);

builder.queryFields((t) => ({
  webhookEndpoint: t.field({
    type: WebhookEndpoint,
    nullable: true,
    description: 'One endpoint, or null if there is none with this id.',
    authScopes,
    args: idArg,
    resolve: (_root, { id }, { services }) => services.webhookEndpoints.get(id),
  }),
  webhookEndpoints: t.field({
    type: EndpointConnection,
    description: 'Endpoints, oldest first.',
    authScopes,
    args: pageArgs,
    resolve: (_root, page, { services }) => services.webhookEndpoints.list(page),
  }),
  webhookDeliveries: t.field({
    type: DeliveryConnection,
    description: "An endpoint's delivery log, newest event first. A backlog enters it as its turn comes.",
    authScopes,
    args: { endpointId: idArg.id, ...deliveryArgs, ...pageArgs },
    resolve: (_root, args, { services }) => services.deliveryLog.list(args, args),
  }),
}));

builder.mutationFields((t) => ({
  createWebhookEndpoint: t.field({
    type: WebhookSecret,
    description: 'Adds an endpoint, which is sent the events from now on.',
    authScopes,
    args: { input: t.arg({ type: CreateInput, required: true, description: 'The endpoint.' }) },
    resolve: (_root, { input }, { services, actor }) => services.webhookEndpoints.create(actor, input),
  }),
  updateWebhookEndpoint: t.field({
    type: WebhookEndpoint,
    description: 'Changes, disables or enables an endpoint, and ends any pause.',
    authScopes,
    args: { ...idArg, input: t.arg({ type: UpdateInput, required: true, description: 'The changes.' }) },
    resolve: (_root, { id, input }, { services, actor }) => services.webhookEndpoints.update(actor, id, input),
  }),
  rotateWebhookSecret: t.field({
    type: WebhookSecret,
    description: 'Gives an endpoint a new secret. For 24 hours, requests are signed with the previous one too.',
    authScopes,
    args: idArg,
    resolve: (_root, { id }, { services, actor }) => services.webhookEndpoints.rotateSecret(actor, id),
  }),
  deleteWebhookEndpoint: t.id({
    description: 'Removes an endpoint with its delivery log, and returns its id.',
    authScopes,
    args: idArg,
    resolve: async (_root, { id }, { services, actor }) => {
      await services.webhookEndpoints.delete(actor, id);
      return id;
    },
  }),
  replayWebhookDelivery: t.field({
    type: WebhookDelivery,
    description:
      'Sends an event again, whatever its state: now, or once the endpoint is enabled. Later events about the same subject follow it again, so the newest still comes last.',
    authScopes,
    args: { id: t.arg.id({ required: true, description: "The delivery's id." }) },
    resolve: (_root, { id }, { services, actor }) => services.deliveryLog.replay(actor, id),
  }),
  retryPendingWebhookDeliveries: t.int({
    description:
      "Tries an enabled endpoint's pending events now, at no cost to their ten attempts, and returns how many there are.",
    authScopes,
    args: { endpointId: idArg.id },
    resolve: (_root, { endpointId }, { services, actor }) => services.deliveryLog.retryPending(actor, endpointId),
  }),
  testWebhookEndpoint: t.field({
    type: WebhookAttempt,
    description:
      'Sends one signed `webhook.test` event, even to a disabled endpoint, and waits for the answer. It is neither retried nor logged.',
    authScopes,
    args: idArg,
    resolve: (_root, { id }, { services, actor }) => services.endpointTester.test(actor, id),
  }),
  replayFailedWebhookDeliveries: t.int({
    description: "Replays all of an endpoint's failed deliveries, and returns how many there were.",
    authScopes,
    args: { endpointId: idArg.id },
    resolve: (_root, { endpointId }, { services, actor }) => services.deliveryLog.replayFailed(actor, endpointId),
  }),
}));
