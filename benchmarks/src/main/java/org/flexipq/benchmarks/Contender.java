package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;

/** One library's signature scheme, holding one key pair at a time. */
interface Contender {
  void generateKeys() throws GeneralSecurityException;

  long signaturesLeft() throws GeneralSecurityException;

  byte[] sign(byte[] message) throws GeneralSecurityException;

  boolean verify(byte[] message, byte[] signature) throws GeneralSecurityException;
}
