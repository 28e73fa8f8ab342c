package org.flexipq.api.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.regex.Pattern;

/** Puts I/O failures into words. The JDK's messages for the commonest are only a file name. */
public final class Failures {
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

  private Failures() {}

  /** Returns the cause, after the file's name if the exception has one. */
  public static String describe(IOException e) {
    return e instanceof FileSystemException f ? f.getFile() + ": " + reason(e) : reason(e);
  }

  /** Returns a message without the passwords of any URL that it quotes. */
  public static String withoutPasswords(String message) {
    return message
        .replaceAll("(?i)(password=)[^&'\"\\s]*", "$1***")
        .replaceAll("(://[^/:@\\s]*:)\\S*@", "$1***@");
  }

  /**
   * Returns text that stays one line on a terminal or in a log, and reads as it is stored. Control
   * characters, line separators and the marks that reorder text become question marks.
   */
  public static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll("?");
  }

  /** Returns the cause alone. */
  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or directory";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException) {
      return "it already exists";
    }
    String reason = e instanceof FileSystemException f ? f.getReason() : e.getMessage();
    return reason != null ? reason : e.getClass().getSimpleName();
  }
}
