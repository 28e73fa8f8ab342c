package org.flexipq.zk.code;

import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.stream.IntStream;
import org.flexipq.api.Identification;
import org.flexipq.api.IdentificationException;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.IdentificationSpec;
import org.flexipq.core.keys.NamedKeyFactory;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.jspecify.annotations.Nullable;

/**
 * Batches of one round, or one batch of all, with the verifier's challenges. The prover's first
 * message is the salt and a digest. Each response but the last brings the next batch's digest.
 */
final class CodeIdentification extends Identification {
  private final NamedKeyFactory<CodeParameters> keys;

  private CodeIdentification(Scheme scheme) {
    keys = new NamedKeyFactory<>(scheme, CodeParameters.class);
  }

  static Identification create(Scheme scheme) {
    return new CodeIdentification(scheme);
  }

  /** The terms of a run, for one key. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Plan(Protocol protocol, byte[] subject, int rounds, int batch) {
    static Plan of(NamedPublicKey<CodeParameters> key, IdentificationSpec terms) {
      Statement statement = Statement.of(key);
      int rounds = statement.set().roundsFor(terms.bits());
      int batch = terms.isAllAtOnce() ? rounds : 1;
      byte[] subject =
          Transcript.subject(
              statement, RandomOracle.Use.CONTEXT, (rounds << 16) | batch, terms.context());
      return new Plan(statement.protocol(), subject, rounds, batch);
    }
  }

  @Override
  protected Script proverScript(PrivateKey key, IdentificationSpec terms, SecureRandom random)
      throws InvalidKeyException {
    NamedPrivateKey<CodeParameters> own = keys.privateKey(key);
    Plan plan = Plan.of(own.publicKey(), terms);
    // Commitments that came again would meet other challenges, and give the key away.
    byte[] fresh = Secret.drawFresh(plan.protocol.set.digestSize, random);
    return new Prover(
        ProverRounds.of(
            plan.protocol, own.raw(InvalidKeyException::new), plan.subject, fresh, plan.rounds),
        plan.batch);
  }

  @Override
  protected Script verifierScript(PublicKey key, IdentificationSpec terms, SecureRandom random)
      throws InvalidKeyException {
    return new Verifier(Plan.of(keys.publicKey(key), terms), random);
  }

  private static final class Prover implements Script {
    private final ProverRounds proving;
    private final Protocol protocol;
    private final int batch;
    private boolean scaled;

    Prover(ProverRounds proving, int batch) {
      this.proving = proving;
      this.batch = batch;
      protocol = proving.transcript.protocol;
    }

    @Override
    public int maxMessageSize() {
      return batch;
    }

    @Override
    public Optional<byte[]> open() {
      return Optional.of(Bytes.concat(proving.transcript.salt, proving.commit(batch)));
    }

    @Override
    public Optional<byte[]> reply(byte[] message) throws IdentificationException {
      if (protocol.hasFivePasses() && !scaled) {
        scaled = true;
        return Optional.of(proving.scale(checked(message, 1, 255)));
      }
      scaled = false;
      byte[] responses = proving.respond(checked(message, 0, protocol.challenges() - 1));
      return Optional.of(isComplete() ? responses : Bytes.concat(responses, proving.commit(batch)));
    }

    @Override
    public boolean isComplete() {
      return proving.isComplete();
    }

    @Override
    public void close() {
      proving.close();
    }

    private byte[] checked(byte[] challenges, int least, int most) throws IdentificationException {
      if (challenges.length != batch
          || IntStream.range(0, batch)
              .map(i -> challenges[i] & 0xff)
              .anyMatch(value -> value < least || value > most)) {
        throw new IdentificationException(
            "a message is malformed: it is not "
                + batch
                + " challenges from "
                + least
                + " to "
                + most);
      }
      return challenges;
    }
  }

  private static final class Verifier implements Script {
    private final Plan plan;
    private final int digestSize;
    private final SecureRandom random;

    /** The batch under way. It has no challenges while the second digest is awaited. */
    private @Nullable VerifierRounds open;

    private int accepted;

    Verifier(Plan plan, SecureRandom random) {
      this.plan = plan;
      this.random = random;
      digestSize = plan.protocol.set.digestSize;
    }

    @Override
    public int maxMessageSize() {
      return plan.batch * plan.protocol.set.responseSize() + digestSize;
    }

    @Override
    public Optional<byte[]> open() {
      return Optional.empty();
    }

    @Override
    public Optional<byte[]> reply(byte[] message) throws IdentificationException {
      CanonicalReader in = new CanonicalReader(message);
      try {
        Optional<byte[]> reply = reply(in);
        in.end();
        return reply;
      } catch (CanonicalReader.Malformed e) {
        throw new IdentificationException("a message is malformed: " + e.getMessage(), e);
      }
    }

    @Override
    public boolean isComplete() {
      return accepted == plan.rounds;
    }

    @Override
    public void close() {}

    private Optional<byte[]> reply(CanonicalReader in)
        throws CanonicalReader.Malformed, IdentificationException {
      if (open == null) {
        Transcript transcript = new Transcript(plan.protocol, in.bytes(digestSize), plan.subject);
        return Optional.of(challenge(transcript, in.bytes(digestSize)));
      }
      Transcript transcript = open.transcript();
      if (open.challenges().length == 0) {
        byte[] challenges = transcript.challenges(plan.batch, this::randomBlock);
        open =
            new VerifierRounds(
                transcript,
                accepted,
                open.firstDigest(),
                open.alphas(),
                in.bytes(digestSize),
                challenges);
        return Optional.of(challenges);
      }
      if (!open.accepts(in)) {
        throw new IdentificationException(
            "the proof is wrong, or is for another key, context or terms");
      }
      accepted += plan.batch;
      return isComplete()
          ? Optional.empty()
          : Optional.of(challenge(transcript, in.bytes(digestSize)));
    }

    private byte[] challenge(Transcript transcript, byte[] firstDigest) {
      byte[] none = new byte[0];
      if (plan.protocol.hasFivePasses()) {
        open =
            new VerifierRounds(
                transcript,
                accepted,
                firstDigest,
                Transcript.alphas(plan.batch, this::randomBlock),
                none,
                none);
        return open.alphas();
      }
      open =
          new VerifierRounds(
              transcript,
              accepted,
              firstDigest,
              new byte[plan.batch],
              none,
              transcript.challenges(plan.batch, this::randomBlock));
      return open.challenges();
    }

    private byte[] randomBlock(int unused) {
      byte[] block = new byte[plan.batch];
      random.nextBytes(block);
      return block;
    }
  }
}
