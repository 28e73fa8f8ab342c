package org.flexipq.api.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.logging.Logger;

/** Collects what the library logs, in place of printing it. */
final class LoggedWarnings implements AutoCloseable {
  private final Logger log = Logger.getLogger("org.flexipq");
  private final List<String> messages = Collections.synchronizedList(new ArrayList<>());

  LoggedWarnings() {
    log.setFilter(record -> !messages.add(record.getMessage()));
  }

  List<String> messages() {
    return messages;
  }

  @Override
  public void close() {
    log.setFilter(null);
  }
}
