package org.flexipq.zk.code;

import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.util.Optional;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Randomness;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKeyFactory;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.jspecify.annotations.Nullable;

/**
 * Fiat and Shamir's transform: one batch of all rounds, whose challenges are hashes of its digests.
 */
final class CodeSignature extends Signature {
  private final NamedKeyFactory<CodeParameters> keys;

  private CodeSignature(Scheme scheme) {
    keys = new NamedKeyFactory<>(scheme, CodeParameters.class);
  }

  static Signature create(Scheme scheme) {
    return new CodeSignature(scheme);
  }

  @Override
  protected Signer newSigner(PrivateKey key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    NamedPrivateKey<CodeParameters> own = keys.privateKey(key);
    return new CodeSigner(own, prepare(own.publicKey()), Randomness.orSystem(random));
  }

  @Override
  protected Verifier newVerifier(PublicKey key) throws InvalidKeyException {
    return new CodeVerifier(prepare(keys.publicKey(key)));
  }

  static byte[] sign(ProverRounds proving) {
    Transcript transcript = proving.transcript;
    int rounds = transcript.protocol.set.rounds;
    byte[] first = proving.commit(rounds);
    if (!transcript.protocol.hasFivePasses()) {
      return Bytes.concat(
          transcript.salt,
          first,
          proving.respond(transcript.challenges(rounds, transcript.hashed(first))));
    }
    byte[] second = proving.scale(Transcript.alphas(rounds, transcript.hashed(first)));
    return Bytes.concat(
        transcript.salt,
        first,
        second,
        proving.respond(transcript.challenges(rounds, transcript.hashed(second))));
  }

  static boolean verify(Protocol protocol, byte[] subject, byte[] signature) {
    CodeParameters set = protocol.set;
    boolean fivePasses = protocol.hasFivePasses();
    CanonicalReader in = new CanonicalReader(signature);
    try {
      Transcript transcript = new Transcript(protocol, in.bytes(set.digestSize), subject);
      byte[] first = in.bytes(set.digestSize);
      byte[] second = in.bytes(fivePasses ? set.digestSize : 0);
      byte[] alphas =
          fivePasses
              ? Transcript.alphas(set.rounds, transcript.hashed(first))
              : new byte[set.rounds];
      byte[] challenges =
          transcript.challenges(set.rounds, transcript.hashed(fivePasses ? second : first));
      boolean accepted =
          new VerifierRounds(transcript, 0, first, alphas, second, challenges).accepts(in);
      in.end();
      return accepted;
    } catch (CanonicalReader.Malformed e) {
      return false;
    }
  }

  /** The message is hashed first, so that it can stream past a verifier too. */
  private Protocol prepare(NamedPublicKey<CodeParameters> key) {
    Protocol protocol = Statement.of(key).protocol();
    setPreHash(RandomOracle.plain(protocol.set));
    return protocol;
  }

  private static <R> Pass<R> withSubject(Protocol protocol, AfterDigest<R> next) {
    return whole(
        digest ->
            next.apply(
                Transcript.subject(protocol.statement, RandomOracle.Use.MESSAGE, 0, digest)));
  }

  private record CodeSigner(
      NamedPrivateKey<CodeParameters> key, Protocol protocol, SecureRandom random)
      implements Signer {
    @Override
    public int signatureSize() {
      return protocol.set.outputSize();
    }

    @Override
    public Pass<byte[]> begin() {
      return withSubject(
          protocol,
          subject -> {
            byte[] fresh = new byte[protocol.set.digestSize];
            random.nextBytes(fresh);
            try (ProverRounds proving =
                ProverRounds.of(
                    protocol,
                    key.raw(SignatureException::new),
                    subject,
                    fresh,
                    protocol.set.rounds)) {
              return sign(proving);
            }
          });
    }
  }

  private record CodeVerifier(Protocol protocol) implements Verifier {
    @Override
    public int signatureSize() {
      return protocol.set.outputSize();
    }

    @Override
    public Optional<Pass<Boolean>> begin(byte[] signature) {
      return Optional.of(withSubject(protocol, subject -> verify(protocol, subject, signature)));
    }
  }
}
