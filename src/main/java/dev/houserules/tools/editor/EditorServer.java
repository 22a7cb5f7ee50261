package dev.houserules.tools.editor;

import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.server.HttpProblem;
import dev.houserules.tools.server.JsonBody;
import dev.houserules.tools.server.RulesServer;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;

/**
 * The editor's routes, which are private to its page. The page holds the unsaved texts and sends
 * them with each request, so that two tabs share nothing but the files.
 */
public final class EditorServer implements AutoCloseable {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  private final TokenGuard guard = new TokenGuard();
  private final CountDownLatch quit = new CountDownLatch(1);
  private final RulesServer server;

  /** Port 0 takes any free one. Throws a Refusal where it cannot listen. */
  public EditorServer(EditedFolder folder, int port) {
    server =
        RulesServer.onLoopback(
            port,
            routes -> {
              routes.before(this::admit);
              routes.get(
                  "/",
                  request ->
                      request
                          .contentType("text/html; charset=utf-8")
                          .result(EditorPage.html(guard.token())));
              routes.get(
                  "/editor.js",
                  request ->
                      request
                          .contentType("text/javascript; charset=utf-8")
                          .result(EditorPage.script()));
              routes.get(
                  "/editor.css",
                  request ->
                      request.contentType("text/css; charset=utf-8").result(EditorPage.style()));
              questions(folder)
                  .forEach(
                      (name, answer) ->
                          routes.post("/api/" + name, request -> answer(request, answer)));
            });
  }

  private Map<String, Function<EditorRequest, JsonObject>> questions(EditedFolder folder) {
    EditPreview preview = new EditPreview(folder);
    FileWrites writes = new FileWrites(folder);
    NewFiles made = new NewFiles(folder);
    Map<String, Function<EditorRequest, JsonObject>> routes = new HashMap<>();
    routes.put("folder", request -> FolderOverview.of(folder));
    routes.put(
        "poll", request -> FolderOverview.poll(folder, request).with("canUndo", writes.canUndo()));
    routes.put("file", request -> FolderOverview.file(folder.rules().stored(request.text("file"))));
    routes.put("conflict", request -> FolderOverview.conflict(folder, request));
    routes.put("server", request -> new ServerOverview(folder, request).json(Instant.now()));
    routes.put("edit", request -> FormEdits.apply(folder.rules(), request));
    routes.put("preview", preview::quick);
    routes.put("check", preview::thorough);
    routes.put("plan", writes::plan);
    routes.put("commit", writes::commit);
    routes.put("start", made::startSet);
    routes.put("release", made::release);
    routes.put("export", made::export);
    routes.put("publish", made::publish);
    routes.put(
        "quit",
        request -> {
          quit.countDown();
          return new JsonObject();
        });
    return routes;
  }

  private void admit(Context request) {
    request
        .header("Cache-Control", "no-store")
        .header("Referrer-Policy", "same-origin")
        .header("Content-Security-Policy", POLICY);
    if (!guard.admits(request)) {
      request
          .status(HttpStatus.FORBIDDEN)
          .contentType("text/html; charset=utf-8")
          .result(EditorPage.refusal());
      request.skipRemainingHandlers();
    }
  }

  private static void answer(Context request, Function<EditorRequest, JsonObject> answer) {
    EditorRequest body = EditorRequest.of(JsonBody.read(request));
    JsonObject json = HttpProblem.guard(HttpStatus.UNPROCESSABLE_CONTENT, () -> answer.apply(body));
    request.contentType("application/json").result(JsonObject.bytes(json));
  }

  /** With the token, which lets its holder change the files. */
  public String url() {
    return server.url() + "?token=" + guard.token();
  }

  /** Until the admin closes the editor from its page. */
  public void await() throws InterruptedException {
    quit.await();
  }

  @Override
  public void close() {
    server.close();
  }
}
