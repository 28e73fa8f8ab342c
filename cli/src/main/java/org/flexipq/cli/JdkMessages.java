package org.flexipq.cli;

import java.util.Objects;

/** The JDK's parsers wrap one exception in the next, and put each one's class into the message. */
final class JdkMessages {
  private JdkMessages() {}

  /** Returns an exception's message without the names of Java classes. */
  static String plain(Throwable e) {
    String message = Objects.toString(e.getMessage(), "");
    String plain = message.replaceAll("\\b(javax?|sun)\\.[\\w.$]{1,100}(Exception|Error)(: )?", "");
    return plain.isBlank() ? "it is damaged or cut short" : plain;
  }
}
