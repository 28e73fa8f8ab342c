package org.flexipq.age.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts the types of stanzas into words. */
public final class RecipientTypes {
  /** Ends each message about a kind of recipient that only age can serve. */
  static final String UNSUPPORTED = "which FlexiPQ does not support";

  /** A header can have a thousand types of any length, and a message is one line. */
  private static final int MOST_NAMED = 4;

  private static final int LONGEST_NAME = 64;

  private static final List<String> SSH = List.of("ssh-ed25519", "ssh-rsa");

  private RecipientTypes() {}

  /** Tells whether a file for these types resists a quantum computer, as far as that is known. */
  public static Optional<Boolean> arePostQuantum(List<String> types) {
    if (types.stream().anyMatch(type -> type.equals(X25519Identity.TYPE) || SSH.contains(type))) {
      return Optional.of(false);
    }
    return types.stream().distinct().toList().equals(List.of(Hybrid.TYPE))
        ? Optional.of(true)
        : Optional.empty();
  }

  /**
   * Tells whether a stanza of an unknown type is more likely damaged than a plug-in's. Either its
   * type is so long that it must have run into its argument, or its one argument is as long as that
   * of a {@link Hybrid} stanza.
   */
  static boolean looksDamaged(Stanza stanza) {
    return isUnsupported(stanza.type())
        && (stanza.type().length() > LONGEST_NAME
            || stanza.arguments().stream()
                .map(String::length)
                .toList()
                .equals(List.of(Hybrid.ARGUMENT_LENGTH)));
  }

  /** Some programs add a stanza for nobody, whose type is "grease" or ends in "-grease". */
  static boolean isGrease(String type) {
    return type.equals("grease") || type.endsWith("-grease");
  }

  static boolean isUnsupported(String type) {
    return !type.equals(Hybrid.TYPE) && !type.equals(X25519Identity.TYPE) && !isGrease(type);
  }

  /** Returns words such as "a passphrase (scrypt), which FlexiPQ does not support". */
  public static String describe(List<String> types) {
    List<String> real = types.stream().distinct().filter(type -> !isGrease(type)).toList();
    return real.isEmpty()
        ? "nobody"
        : real.stream()
                .limit(MOST_NAMED)
                .map(RecipientTypes::describe)
                .collect(Collectors.joining(", and for "))
            + (real.size() > MOST_NAMED ? ", and more" : "");
  }

  private static String describe(String type) {
    String kind =
        switch (type) {
          case Hybrid.TYPE -> "a key of X-Wing";
          case X25519Identity.TYPE -> "a classical key of age";
          case "scrypt" -> "a passphrase";
          default -> SSH.contains(type) ? "an SSH key" : "a plug-in or a hardware key";
        };
    String name = type.length() > LONGEST_NAME ? type.substring(0, LONGEST_NAME) + "..." : type;
    return kind + " (" + name + ")" + (isUnsupported(type) ? ", " + UNSUPPORTED : "");
  }
}
