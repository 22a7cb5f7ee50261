package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.AtomicFile;
import dev.houserules.internal.base.io.TextFile;
import dev.houserules.tools.server.HttpProblem;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.file.Files;

/** One file, as it is and as it would be. */
record FileChange(StoredFile before, StoredFile after, boolean isConfig) {
  FileChange reversed() {
    return new FileChange(after, before, isConfig);
  }

  void write() {
    try {
      if (!before.exists()) {
        requireUnchanged(AtomicFile.create(before.path(), after.bytes()));
      } else if (isConfig) {
        AtomicFile.edit(before.path(), after.bytes());
      } else if (Files.isWritable(before.path())) {
        AtomicFile.replace(before.path(), after.bytes());
      } else {
        throw Refusal.ofCall(
            before.name() + " is read-only", "make it writable; your edit is kept in the page");
      }
    } catch (IOException e) {
      throw Refusal.ofCall(
          "cannot write " + before.name() + ": " + TextFile.why(e),
          "check the permissions of the file and its folder; your edit is kept in the page");
    }
  }

  void requireUnchanged() {
    requireUnchanged(before.isUnchanged());
  }

  private void requireUnchanged(boolean isUnchanged) {
    if (!isUnchanged) {
      throw changedMeanwhile(before.name());
    }
  }

  static HttpProblem changedMeanwhile(String file) {
    return new HttpProblem(
        HttpStatus.CONFLICT,
        file + " has changed meanwhile, so nothing was written",
        "look at it as it is now, then try again");
  }
}
