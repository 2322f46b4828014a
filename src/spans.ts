import { type Attributes, SpanStatusCode, trace } from '@opentelemetry/api';
import { messageOf } from './errors.ts';

/** Runs `work` in an OpenTelemetry span, which costs next to nothing unless tracing has been started. */
export function inSpan<T>(name: string, attributes: Attributes, work: () => Promise<T> | T): Promise<T> {
  return trace.getTracer('stillopen').startActiveSpan(name, { attributes }, async (span) => {
    try {
      return await work();
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR, message: messageOf(error) });
      throw error;
    } finally {
      span.end();
    }
  });
}
