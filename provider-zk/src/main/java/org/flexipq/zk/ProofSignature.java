package org.flexipq.zk;

import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.util.Optional;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Randomness;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.keys.NamedKeyFactory;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.jspecify.annotations.Nullable;

/**
 * A signature is a proof that the signer knows the private key, bound to the message. Picnic hashes
 * the message into the seeds, and again into the challenge. ZKB++ signs its SHAKE256 digest.
 */
final class ProofSignature extends Signature {
  private final NamedKeyFactory<FunctionSet> keys;

  private ProofSignature(NamedKeyFactory<FunctionSet> keys, @Nullable MessageDigest preHash) {
    super(preHash);
    this.keys = keys;
  }

  /** Takes the name of a hash of 64 bytes, or none. */
  static Signature picnic(Scheme scheme, String hash) {
    return new ProofSignature(
        new PicnicKeyFactory(scheme),
        switch (hash) {
          case "" -> null;
          case "SHAKE256" -> HashFunction.SHAKE256.newDigest(64);
          default -> HashFunction.ofJdk(hash, 256);
        });
  }

  static Signature zkb(Scheme scheme) {
    return new ProofSignature(new ZkbKeyFactory(scheme), HashFunction.SHAKE256.newDigest(64));
  }

  @Override
  protected Signer newSigner(PrivateKey key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    NamedPrivateKey<FunctionSet> own = keys.privateKey(key);
    Claim claim = claim(own.publicKey());
    return claim.picnic()
        ? new PicnicSigner(own, claim, random)
        : new ZkbSigner(own, claim, Randomness.orSystem(random));
  }

  @Override
  protected Verifier newVerifier(PublicKey key) throws InvalidKeyException {
    return new ProofVerifier(claim(keys.publicKey(key)));
  }

  private static Claim claim(NamedPublicKey<FunctionSet> key) {
    return key.parameterSet().claim(key.raw());
  }

  private static byte[] witness(NamedPrivateKey<FunctionSet> key) throws SignatureException {
    return key.parameterSet().witness(key.raw(SignatureException::new));
  }

  /** Deterministic, unless it is given randomness, which it adds to the seeds against faults. */
  private record PicnicSigner(
      NamedPrivateKey<FunctionSet> key, Claim claim, @Nullable SecureRandom random)
      implements TwoPassSigner {
    @Override
    public int signatureSize() {
      return claim.maxProofSize();
    }

    @Override
    public Pass<Pass<byte[]>> beginFirst() throws SignatureException {
      MessageDigest seeds = claim.system().seedHash();
      byte[] witness = witness(key);
      seeds.update(witness);
      Secret.wipe(witness);
      return new Pass<>() {
        @Override
        public void update(byte[] input, int offset, int length) {
          seeds.update(input, offset, length);
        }

        @Override
        public Pass<byte[]> finish() throws SignatureException {
          return commit(seeds);
        }

        @Override
        public void discard() {
          seeds.reset();
        }
      };
    }

    private Pass<byte[]> commit(MessageDigest seeds) throws SignatureException {
      seeds.update(claim.binding());
      seeds.update(claim.numbers(claim.computation().secretBits()));
      if (random != null) {
        byte[] fresh = new byte[claim.system().digestSize];
        random.nextBytes(fresh);
        seeds.update(fresh);
        Secret.wipe(fresh);
      }
      byte[] witness = witness(key);
      try {
        Prover prover = new Prover(claim, witness, seeds.digest());
        return hashing(prover.challengeHash(), prover::respond);
      } finally {
        Secret.wipe(witness);
      }
    }
  }

  private record ZkbSigner(NamedPrivateKey<FunctionSet> key, Claim claim, SecureRandom random)
      implements Signer {
    @Override
    public int signatureSize() {
      return claim.maxProofSize();
    }

    @Override
    public Pass<byte[]> begin() {
      return whole(
          digest -> {
            byte[] witness = witness(key);
            try {
              return claim.prove(witness, digest, random);
            } finally {
              Secret.wipe(witness);
            }
          });
    }
  }

  private record ProofVerifier(Claim claim) implements Verifier {
    @Override
    public int signatureSize() {
      return claim.maxProofSize();
    }

    @Override
    public Optional<Pass<Boolean>> begin(byte[] signature) {
      return ParsedProof.of(claim, signature)
          .map(check -> hashing(check.challengeHash(), check::accepts));
    }
  }
}
