/**
 * The FlexiAPI: a {@link Registry} of algorithms, and one engine class for each cryptographic
 * service. Keys, specs and exceptions are the JCA's types. The Registry and keys are thread-safe.
 * An engine is not, unless its class says so.
 *
 * <h2>What to use</h2>
 *
 * <ul>
 *   <li>To make, save and load keys: {@link Registry#generateKeyPair} and {@link KeyFiles}. A
 *       {@link KeyPairGenerator} adds progress and a choice of store, and a {@link KeyFactory}
 *       reads and gives raw keys.
 *   <li>To sign: {@link Signature}, from {@link Registry#getSignature}. The counters of XMSS and
 *       other stateful keys are in {@link org.flexipq.api.state}.
 *   <li>To encrypt to a public key: {@link EncryptedFiles} for data of any size, and {@link KEM}
 *       for a shared secret. An {@link AsymmetricCipher} is for formats that demand one.
 *   <li>To learn what a key is: {@link FlexiKey}, its {@link ParameterSet}, and that set's {@link
 *       SecurityLabel}.
 *   <li>For protocols: {@link KeyAgreement}, and {@link Identification} with its {@link Party}.
 *   <li>For symmetric work: {@link MessageDigest}, {@link Mac}, {@link Cipher}, {@link
 *       KeyDerivation}, {@link SecretKeyGenerator} and {@link SecretKeyFactory}.
 * </ul>
 *
 * <h2>What to extend</h2>
 *
 * <p>To add an algorithm, extend its engine class and pass it to {@code Registry.add}, directly or
 * in a {@link Registrar}. Applications call an engine's public methods, and an algorithm implements
 * its abstract ones. A public-key scheme also needs a {@link KeyPairGenerator}, a {@link
 * KeyFactory}, and keys that extend {@link FlexiPublicKey} and {@link FlexiPrivateKey}. Its cipher
 * extends {@link AsymmetricBlockCipher} or {@link AsymmetricHybridCipher}. A {@link BlockCipher},
 * {@link Mode} or {@link PaddingScheme} works with every other. A key in a device implements {@link
 * SelfSigningKey}.
 *
 * <h2>What to ignore</h2>
 *
 * <p>Unless you add an algorithm, ignore all protected members and {@link EngineType}. {@link
 * AlgorithmParameters} and {@link AlgorithmParameterGenerator} are there because the JCA has them.
 * The package {@code org.flexipq.api.internal} is not API, and any release may change it.
 */
@NullMarked
package org.flexipq.api;

import org.jspecify.annotations.NullMarked;
