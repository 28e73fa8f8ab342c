package org.flexipq.zk;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Stream;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Sponges;

/**
 * The hashes of many views at once: tapes, commitments and Unruh's values. Each view has one of the
 * {@link Sponges}, so a call takes at most {@link Sponges#CAPACITY} views. Not thread-safe.
 */
final class ViewHashes implements AutoCloseable {
  // Picnic's H_i is SHAKE of the byte i and the input. A seed is hashed anew for each of its uses.
  private static final int COMMITMENT_PREFIX = 0;
  private static final int TAPE_SEED_PREFIX = 2;
  private static final int COMMITMENT_SEED_PREFIX = 4;
  private static final int UNRUH_SEED_PREFIX = 5;

  private final Claim claim;
  private final byte[] salt;
  private final Sponges sponges;

  ViewHashes(Claim claim, byte[] salt) {
    this.claim = claim;
    this.salt = salt;
    sponges = new Sponges(claim.system().shake);
  }

  /** Returns each view's random tape, which can be squeezed until this object next hashes. */
  Sponges startTapes(View[] views) {
    startWithHashedSeeds(TAPE_SEED_PREFIX, views).absorb(salt);
    absorb(
        views,
        view ->
            claim.numbers(
                view.repetition,
                view.party,
                claim.transcriptSize() + (view.party == 2 ? 0 : claim.inputSize())));
    return sponges;
  }

  Sponges tapes() {
    return sponges;
  }

  /** Gives each view its commitment and, under Unruh's transform, its Unruh value. */
  void commit(View[] views) {
    byte[][] hashed = hashedSeeds(COMMITMENT_SEED_PREFIX, views);
    sponges
        .start(views.length)
        .absorb(new byte[] {COMMITMENT_PREFIX})
        .absorb(hashed, claim.system().digestSize);
    Secret.wipe(hashed);
    absorbLabels(views);
    absorb(views, view -> view.input);
    absorb(views, view -> view.transcript);
    absorb(views, view -> view.output);
    byte[][] commitments = sponges.squeeze(claim.system().digestSize);
    for (int i = 0; i < views.length; i++) {
      views[i].commitment = commitments[i];
    }
    if (claim.system().unruh) {
      hide(Stream.of(views).filter(view -> view.party != 2).toArray(View[]::new), 0);
      hide(Stream.of(views).filter(view -> view.party == 2).toArray(View[]::new), 2);
    }
  }

  @Override
  public void close() {
    sponges.close();
  }

  /** Gives Unruh's values to views that all have the shape of one party's. */
  private void hide(View[] views, int party) {
    startWithHashedSeeds(UNRUH_SEED_PREFIX, views);
    absorbLabels(views);
    absorb(views, view -> party == 2 ? view.input : View.NONE);
    absorb(views, view -> view.transcript);
    byte[][] values =
        sponges.absorb(claim.numbers(claim.unruhSize(party))).squeeze(claim.unruhSize(party));
    for (int i = 0; i < views.length; i++) {
      views[i].unruh = values[i];
    }
  }

  /** Binds a hash to the salt, the repetition and the party. Picnic's format has no such labels. */
  private void absorbLabels(View[] views) {
    if (!claim.picnic()) {
      sponges.absorb(salt);
      absorb(views, view -> claim.numbers(view.repetition, view.party));
    }
  }

  private Sponges startWithHashedSeeds(int prefix, View[] views) {
    byte[][] hashed = hashedSeeds(prefix, views);
    sponges.start(views.length).absorb(hashed, claim.system().digestSize);
    Secret.wipe(hashed);
    return sponges;
  }

  private byte[][] hashedSeeds(int prefix, View[] views) {
    sponges.start(views.length).absorb(new byte[] {(byte) prefix});
    absorb(views, view -> view.seed);
    return sponges.squeeze(claim.system().digestSize);
  }

  private void absorb(View[] views, Function<View, byte[]> part) {
    byte[][] parts = new byte[views.length][];
    Arrays.setAll(parts, i -> part.apply(views[i]));
    sponges.absorb(parts, views.length == 0 ? 0 : parts[0].length);
  }
}
