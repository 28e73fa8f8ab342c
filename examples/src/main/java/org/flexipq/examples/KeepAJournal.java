package org.flexipq.examples;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.JournalEntry;
import org.flexipq.api.state.KeyLog;
import org.flexipq.api.state.StateStore;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.api.state.StatefulPublicKey;

/** Signs with the journal on, and reads the key's status and its entries. */
public final class KeepAJournal {
  private KeepAJournal() {}

  /** Prints whether the journal and the counter account for the one signature. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    KeyPair keys = Registry.generateKeyPair("LMS");
    PublicKey publicKey = keys.getPublic();
    StatefulKey key = (StatefulKey) keys.getPrivate();
    StateStore store = key.counters().store();
    byte[] image = new byte[100];
    List<JournalEntry> entries = new ArrayList<>();

    // quote
    Counters counters = Counters.in(store).withJournal();
    Signature engine = Registry.getSignature("LMS");
    engine.initSign(key.using(counters));
    byte[] signature = engine.sign(image);
    long index = ((StatefulPublicKey) publicKey).indexOf(signature).orElseThrow();

    long left = counters.status(key.fingerprint()).signaturesLeft(); // status() lists all keys
    KeyLog log = counters.log(key.fingerprint());
    log.forEachEntry(entries::add); // a JournalEntry.Signed, or a JournalEntry.Moved
    List<IndexRange> unaccounted = log.spentWithoutEntry().toList();
    // end quote

    boolean isRecorded = entries.get(0) instanceof JournalEntry.Signed one && one.index() == index;
    boolean isCounted = left == key.range().size() - 1 && unaccounted.isEmpty();
    System.out.println("valid: " + (isRecorded && isCounted));
  }
}
