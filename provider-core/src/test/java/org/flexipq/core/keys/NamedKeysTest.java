package org.flexipq.core.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Progress;
import org.flexipq.api.Registry;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.SchemeBuilder;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.core.keys.StandardEnvelope.Content;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The shared keys, on a family that follows the JDK's convention of a service for each set. */
class NamedKeysTest {
  private static final String FAMILY = "Family";
  private static final List<FamilySet> SETS = List.of(new FamilySet(8), new FamilySet(16));
  private static final AtomicInteger EXPANSIONS = new AtomicInteger();

  @BeforeAll
  static void declare() {
    SchemeBuilder family =
        Scheme.named(FAMILY)
            .sets(List.of("Family-8", "Family-16"), name -> SETS.get(name.endsWith("8") ? 0 : 1))
            .unlistedSets("Family-", name -> new FamilySet(Integer.parseInt(name.substring(7))))
            .unlistedSets("Kin-", name -> new FamilySet(Integer.parseInt(name.substring(4))))
            .serviceForEachSet()
            .engineForSet("Family-8", Registry.KEY_FACTORY, NamedKeyFactory::create, "Small")
            .engine(Registry.KEY_PAIR_GENERATOR, NamedKeyPairGenerator::create)
            .engine(Registry.KEY_FACTORY, NamedKeyFactory::create);
    SETS.forEach(set -> family.setAlias(set.name(), set.envelope().oid()));
    family.register();
  }

  @Test
  void eachSetIsAServiceThatTakesNoOtherSet() throws Exception {
    KeyPair large = Registry.getKeyPairGenerator("2.999.16").genKeyPair();
    KeyFactory ofSmall = Registry.getKeyFactory("Family-8");

    assertThat(Registry.getAlgorithms(Registry.KEY_FACTORY))
        .contains(FAMILY, "Family-8", "Family-16");
    assertThat(Registry.getKeyFactory(FAMILY).translateKey(large.getPublic()))
        .isSameAs(large.getPublic());
    assertThatThrownBy(() -> ofSmall.translateKey(large.getPublic()))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining("is not Family-8");
    assertThatThrownBy(() -> ofSmall.generatePublic(new RawKeySpec(SETS.get(1), new byte[16])))
        .isInstanceOf(InvalidKeySpecException.class);
    assertThatThrownBy(() -> Registry.getKeyPairGenerator("Family-8").initialize(SETS.get(1)))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
  }

  @Test
  void engineWithItsOwnNameCanTakeOneSetAlone() throws Exception {
    KeyFactory small = Registry.getKeyFactory("Small");
    Key own = Registry.generateKeyPair("Family-8").getPublic();

    assertThat(small.translateKey(own)).isSameAs(own);
    assertThatThrownBy(() -> small.translateKey(generate()))
        .isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void unlistedSetsMayHaveSeveralPrefixes() throws Exception {
    assertThat(Registry.getParameterSet("family-5").name()).isEqualTo("Family-5");
    assertThat(Registry.getParameterSet("Kin-6").name()).isEqualTo("Family-6");
  }

  @Test
  void decodedKeyKeepsItsFormAndEqualsTheKeyInAnother() throws Exception {
    NamedPrivateKey<?> key = generate();
    byte[] wrapped = SETS.get(1).secondForm().wrapPrivate(key.raw());

    Key decoded = KeyFiles.decode(wrapped);

    assertThat(decoded.getEncoded()).isEqualTo(wrapped).isNotEqualTo(key.getEncoded());
    assertThat(decoded).isEqualTo(key).hasSameHashCodeAs(key);
  }

  @Test
  void keyNamesItsFamilyAndHasTheEnvelopeThatItsSetChose() throws Exception {
    NamedPrivateKey<?> key = generate();

    assertThat(key.getAlgorithm()).isEqualTo(FAMILY);
    assertThat(((NamedParameterSpec) key.getParams()).getName()).isEqualTo("Family-16");
    assertThat(KeyInfo.parse(key.getEncoded()).key()).isEqualTo(key.raw());
    assertThat(KeyInfo.parse(key.publicKey().getEncoded()).key()).isEqualTo(key.publicKey().raw());
    assertThat(KeyFiles.decode(key.getEncoded())).isEqualTo(key);
    assertThat(key.fingerprint()).isSameAs(key.publicKey().fingerprint());
  }

  @Test
  void expandedFormsAreBuiltOnceAtFirstUse() throws Exception {
    EXPANSIONS.set(0);
    NamedPrivateKey<?> key = generate();
    assertThat(EXPANSIONS).hasValue(0);

    byte[] expanded = key.withExpanded(byte[].class, form -> form).orElseThrow();

    assertThat(key.withExpanded(byte[].class, form -> form)).containsSame(expanded);
    assertThat(expanded).isEqualTo(key.raw());
    assertThat(EXPANSIONS).hasValue(1);
    assertThat(key.publicKey().expanded(Object.class, unused -> new Object()))
        .isSameAs(key.publicKey().expanded(Object.class, unused -> new Object()));
  }

  @Test
  void destroyWaitsForWorkAndThenWipesTheExpandedForm() throws Exception {
    NamedPrivateKey<?> key = generate();
    byte[] raw = key.raw();
    Thread destroyer = new Thread(key::destroy);

    byte[] expanded =
        key.withExpanded(
                byte[].class,
                form -> {
                  destroyer.start();
                  while (destroyer.isAlive() && destroyer.getState() != Thread.State.WAITING) {
                    Thread.onSpinWait();
                  }
                  assertThat(form).isEqualTo(raw);
                  return form;
                })
            .orElseThrow();
    destroyer.join();

    assertThat(expanded).containsOnly(0);
    assertThat(key.withExpanded(byte[].class, form -> form)).isEmpty();
    assertThat(key.isDestroyed()).isTrue();
  }

  private static NamedPrivateKey<?> generate() throws NoSuchAlgorithmException {
    return (NamedPrivateKey<?>) Registry.generateKeyPair("Family-16").getPrivate();
  }

  /** A set whose public key is the start of its private key's hash. */
  private static final class FamilySet extends NamedParameterSpec implements KeySet {
    private final int size;

    FamilySet(int size) {
      super(FAMILY + "-" + size);
      this.size = size;
    }

    @Override
    public String algorithm() {
      return FAMILY;
    }

    @Override
    public Envelope envelope() {
      return StandardEnvelope.of(name(), "2.999." + size, null, Content.RAW, Content.RAW);
    }

    Envelope secondForm() {
      return StandardEnvelope.of(name(), "2.999." + size, null, Content.RAW, Content.OCTET_STRING);
    }

    @Override
    public PrivateKey privateKey(KeyInfo info) throws InvalidKeySpecException {
      if (info.key().length == size) {
        return KeySet.super.privateKey(info);
      }
      byte[] raw = secondForm().unwrap(info);
      return new NamedPrivateKey<>(privateKey(raw).publicKey(), raw) {
        private static final long serialVersionUID = 1;

        @Override
        public byte[] getEncoded() {
          return secondForm().wrapPrivate(raw());
        }
      };
    }

    @Override
    public KeyPair generate(SecureRandom random, Progress progress) {
      return KeySet.fromRandomBytes(size, random, this::privateKey);
    }

    @Override
    public NamedPrivateKey<FamilySet> privateKey(byte[] raw) {
      byte[] hash = Arrays.copyOf(JdkProviders.digest("SHA-256").digest(raw), size);
      return NamedPrivateKey.expandingAtFirstUse(
          new NamedPublicKey<>(this, hash),
          raw,
          secret -> {
            EXPANSIONS.incrementAndGet();
            return secret.clone();
          },
          form -> Secret.wipe(form));
    }

    @Override
    public String name() {
      return getName();
    }

    @Override
    public SecurityLabel label() {
      return new SecurityLabel(0, SecurityLabel.Status.LEGACY);
    }

    @Override
    public int publicKeySize() {
      return size;
    }

    @Override
    public int outputSize() {
      return 0;
    }
  }
}
