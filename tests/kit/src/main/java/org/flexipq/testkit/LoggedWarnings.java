package org.flexipq.testkit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.logging.Logger;

/** Collects what the library logs, in place of printing it. */
public final class LoggedWarnings implements AutoCloseable {
  private final Logger log = Logger.getLogger("org.flexipq");
  private final List<String> messages = Collections.synchronizedList(new ArrayList<>());

  public LoggedWarnings() {
    log.setFilter(record -> !messages.add(record.getMessage()));
  }

  public List<String> messages() {
    return messages;
  }

  @Override
  public void close() {
    log.setFilter(null);
  }
}
