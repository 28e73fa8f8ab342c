package org.flexipq.cli;

import java.io.PrintWriter;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/**
 * Prints what the library and the database driver log as the command's own warnings: one line each,
 * with no control character and no password. It is public because {@code java.util.logging}
 * constructs it, when something is first logged. So a run that logs nothing never starts the
 * logging system.
 */
public final class LoggedWarnings {
  /** Installs the handler. */
  public LoggedWarnings() {
    Logger.getLogger("").addHandler(new Printer());
  }

  /** Names this class as the configuration of logging, unless the user has configured it. */
  static void install() {
    if (System.getProperty("java.util.logging.config.file") == null) {
      System.getProperties()
          .putIfAbsent("java.util.logging.config.class", LoggedWarnings.class.getName());
    }
  }

  private static final class Printer extends Handler {
    @Override
    @SuppressWarnings("DefaultCharset") // The terminal's, as picocli uses for the other messages.
    public void publish(LogRecord record) {
      Verb.complain(
          new PrintWriter(System.err), "warning: " + new SimpleFormatter().formatMessage(record));
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
