package dev.houserules.tools.server;

import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Takes in a whole body before its route runs, and sends the answer after, so that no thread waits
 * for a client. Jetty's EagerContentHandler and BufferedResponseHandler come close, but do not
 * bound the bytes that all clients hold together.
 */
final class WholeMessages extends Handler.Wrapper {
  private final ServerBounds bounds;
  private final AtomicLong bodyBytes = new AtomicLong();
  private final AtomicLong answerBytes = new AtomicLong();

  WholeMessages(ServerBounds bounds) {
    this.bounds = bounds;
  }

  /** Throws an HttpProblem where the body did not arrive whole. */
  static ByteArrayBuilder bodyOf(Context request) {
    IncomingBody body = Objects.requireNonNull(request.attribute(IncomingBody.class.getName()));
    if (body.problem != null) {
      throw body.problem;
    }
    return body.bytes;
  }

  @Override
  public boolean handle(Request request, Response response, Callback done) {
    // The clock for a silent client must not fail a request that is being worked on.
    request.addIdleTimeoutListener(timeout -> false);
    IncomingBody body = new IncomingBody();
    request.setAttribute(IncomingBody.class.getName(), body);
    Runnable route = () -> route(request, body, new OutgoingAnswer(request, response, done));
    if (request.getLength() > RequestLimits.BODY_BYTES) {
      body.refuse(tooLarge());
      route.run();
    } else {
      Content.copy(
          request,
          body,
          Callback.from(
              route,
              failure -> {
                body.refuse(problemOf(failure));
                route.run();
              }));
    }
    return true;
  }

  private void route(Request request, IncomingBody body, OutgoingAnswer answer) {
    Callback answered = Callback.from(answer::send, answer.done::failed);
    try {
      if (!super.handle(request, answer, answered)) {
        Response.writeError(request, answer, answered, HttpStatus.NOT_FOUND.getCode());
      }
    } catch (Exception e) {
      answered.failed(e);
    } finally {
      body.drop();
    }
  }

  private HttpProblem problemOf(Throwable failure) {
    if (failure instanceof TimeoutException) {
      return new HttpProblem(
          HttpStatus.REQUEST_TIMEOUT,
          "the body came too slowly",
          "send all of it within " + bounds.upload().toSeconds() + " seconds");
    }
    return failure instanceof HttpProblem problem
        ? problem
        : HttpProblem.malformed("the body was cut short", "send all of it");
  }

  private static HttpProblem tooLarge() {
    return new HttpProblem(
        HttpStatus.CONTENT_TOO_LARGE,
        "the body is over the limit of " + RequestLimits.BODY_BYTES + " bytes",
        "send fewer calls at a time");
  }

  private static long beyondSmall(long bytes) {
    return Math.max(0, bytes - ServerBounds.SMALL_BYTES);
  }

  /** Counts the bytes that came, not those announced: a client that stalls early holds no room. */
  private final class IncomingBody implements Content.Sink {
    private final long start = System.nanoTime();
    private ByteArrayBuilder bytes = new ByteArrayBuilder();
    private long received;
    private long held;
    private @Nullable HttpProblem problem;

    @Override
    public void write(boolean last, ByteBuffer part, Callback next) {
      received += part.remaining();
      if (received > RequestLimits.BODY_BYTES) {
        next.failed(tooLarge());
      } else if (System.nanoTime() - start > bounds.upload().toNanos()) {
        next.failed(new TimeoutException());
      } else {
        // With no room the rest is still read, or the client would get a reset and not the 503.
        if (problem == null) {
          keep(BufferUtil.toArray(part));
        }
        next.succeeded();
      }
    }

    private void keep(byte[] part) {
      long more = beyondSmall(received) - held;
      held += more;
      if (more > 0 && bodyBytes.addAndGet(more) > bounds.heldBytes()) {
        refuse(HttpProblem.busy("large bodies"));
      } else {
        bytes.write(part);
      }
    }

    void refuse(HttpProblem why) {
      problem = why;
      drop();
    }

    void drop() {
      bytes = new ByteArrayBuilder(0);
      bodyBytes.addAndGet(-held);
      held = 0;
    }
  }

  private final class OutgoingAnswer extends Response.Wrapper {
    private final List<ByteBuffer> parts = new ArrayList<>();
    private final Callback done;

    OutgoingAnswer(Request request, Response response, Callback done) {
      super(request, response);
      this.done = done;
    }

    @Override
    public void write(boolean last, @Nullable ByteBuffer part, Callback next) {
      if (part != null && part.hasRemaining()) {
        parts.add(ByteBuffer.allocate(part.remaining()).put(part).flip());
      }
      next.succeeded();
    }

    @Override
    public void reset() {
      parts.clear();
      super.reset();
    }

    /** An answer larger than all the room still goes out, while there is any. */
    void send() {
      long length = parts.stream().mapToLong(ByteBuffer::remaining).sum();
      long held = beyondSmall(length);
      if (held > 0 && answerBytes.getAndAdd(held) >= bounds.heldBytes()) {
        answerBytes.addAndGet(-held);
        reset();
        Response.writeError(
            getRequest(),
            getWrapped(),
            done,
            HttpStatus.SERVICE_UNAVAILABLE.getCode(),
            "the server is busy with other large answers");
        return;
      }
      getHeaders().put(HttpHeader.CONTENT_LENGTH, length);
      Content.copy(
          Content.Source.from(parts.toArray(ByteBuffer[]::new)),
          getWrapped(),
          Callback.from(() -> answerBytes.addAndGet(-held), done));
    }
  }
}
