package org.flexipq.api.state;

/**
 * What messages tell an operator to do. Adopting a key at too low an index is the one step that
 * repeats indices, so it never comes first, and never without its conditions.
 */
final class Advice {
  /** The usual cause of a missing counter is a job that looks in the wrong store. */
  static final String CHECK_THE_STORE =
      "If its counter is in another store, set FLEXIPQ_STATE (or the property flexipq.state) to that one.";

  static final String RECOVER =
      "stop every signer of the key, choose N past every index that has signed or was reserved in a block, and run: flexipq adopt KEY --next-index N";

  private Advice() {}
}
