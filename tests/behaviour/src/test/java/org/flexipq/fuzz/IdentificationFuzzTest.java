package org.flexipq.fuzz;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.Identification;
import org.flexipq.api.IdentificationException;
import org.flexipq.api.Party;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.spec.IdentificationSpec;
import org.flexipq.formats.FrozenSample;
import org.flexipq.testkit.FuzzTarget;
import org.flexipq.testkit.Samples;

/** Each party hears a recorded run. The verifier's randomness is fixed, so that one can pass. */
class IdentificationFuzzTest extends FuzzTarget {
  private interface Side {
    Party open() throws InvalidKeyException;
  }

  @Override
  protected List<Subject> subjects() throws Exception {
    IdentificationSpec inTurn = new IdentificationSpec(4, new byte[] {7});
    List<Subject> subjects = new ArrayList<>();
    for (FrozenSample sample : FrozenSample.having(Registry.IDENTIFICATION)) {
      FlexiPrivateKey key = sample.key();
      Identification engine = Registry.getIdentification(key.getAlgorithm());
      for (IdentificationSpec terms : List.of(inTurn, inTurn.withAllAtOnce())) {
        Side prover = () -> engine.newProver(key, terms);
        Side verifier = () -> engine.newVerifier(key.publicKey(), terms, Samples.random(1));
        List<byte[]> heard = heardByEach(verifier.open(), prover.open());
        subjects.add(new Subject(input -> completes(verifier, input), heard.subList(0, 1)));
        subjects.add(new Subject(input -> completes(prover, input), heard.subList(1, 2)));
      }
    }
    return subjects;
  }

  private static List<byte[]> heardByEach(Party verifier, Party prover) throws Exception {
    List<Party> parties = List.of(verifier, prover);
    byte[][] heard = {{}, {}};
    verifier.start();
    Optional<byte[]> message = prover.start();
    for (int turn = 0; message.isPresent(); turn ^= 1) {
      byte[] length = ByteBuffer.allocate(4).putInt(message.get().length).array();
      heard[turn] = Bytes.concat(heard[turn], length, message.get());
      message = parties.get(turn).receive(message.get());
    }
    return List.of(heard);
  }

  private static boolean completes(Side side, byte[] heard) throws Exception {
    try {
      side.open().run(new ByteArrayInputStream(heard), OutputStream.nullOutputStream());
      return true;
    } catch (IdentificationException | EOFException refused) {
      return false;
    }
  }
}
