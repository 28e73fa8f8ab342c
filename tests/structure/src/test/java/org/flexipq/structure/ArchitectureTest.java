package org.flexipq.structure;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.ObjectInputStream;
import org.junit.jupiter.api.Test;

/** Rules for the library and the command. The card's driver builds on XMSS, and is left out. */
class ArchitectureTest {
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("/org/flexipq/testkit/"))
          .withImportOption(location -> !location.contains("/org/flexipq/card/"))
          .importPackages("org.flexipq");

  private static final String API = "org.flexipq.api..";
  private static final String CORE = "org.flexipq.core..";
  private static final String AGE = "org.flexipq.age..";
  private static final String PROOFS = "org.flexipq.zk";

  @Test
  void arrowsPointOneWay() {
    mayUse(API, API);
    mayUse(CORE, API, CORE);
    mayUse("org.flexipq.jca..", API, "org.flexipq.jca..");
    mayUse(AGE, API, CORE, AGE);
    mayUse("org.flexipq.cli..", API, AGE, PROOFS, "org.flexipq.cli..");
    noClasses()
        .that()
        .resideInAPackage("org.flexipq.cli..")
        .and()
        .haveNameNotMatching(".*(Proof|Prove).*")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(PROOFS)
        .check(ALL);
    slices()
        .matching("org.flexipq.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(DescribedPredicate.alwaysTrue(), resideInAnyPackage(API, CORE))
        .ignoreDependency(resideInAPackage("org.flexipq.cli.."), resideInAnyPackage(AGE, PROOFS))
        .check(ALL);
  }

  @Test
  void bouncyCastleServesAsn1AloneBehindOneClass() {
    noClasses()
        .that()
        .doNotHaveSimpleName("Der")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.bouncycastle..")
        .check(ALL);
    noClasses()
        .should()
        .dependOnClassesThat(
            resideInAPackage("org.bouncycastle..")
                .and(resideOutsideOfPackage("org.bouncycastle.asn1")))
        .check(ALL);
  }

  /** HotSpot never compiles a method of more bytes, which then runs some fifty times slower. */
  @Test
  void noMethodPassesTheJitsLimit() throws IOException {
    java.util.IntSummaryStatistics sizes = new java.util.IntSummaryStatistics();
    for (JavaClass type : ALL) {
      var node = new org.objectweb.asm.tree.ClassNode();
      new org.objectweb.asm.ClassReader(type.getName()).accept(node, 0);
      for (var method : node.methods) {
        var size = new org.objectweb.asm.commons.CodeSizeEvaluator(null);
        method.accept(size);
        sizes.accept(size.getMaxSize());
      }
    }

    assertThat(sizes.getMax()).isBetween(500, 8000);
  }

  /** On macOS, only a channel's {@code force} reaches the medium. */
  @Test
  void nothingReliesOnADescriptorsSync() {
    noClasses().should().callMethod(java.io.FileDescriptor.class, "sync").check(ALL);
  }

  @Test
  void nothingDeserialises() {
    noClasses().should().accessClassesThat().areAssignableTo(ObjectInputStream.class).check(ALL);
  }

  @Test
  void exportedMethodsMentionNoInternalType() {
    DescribedPredicate<JavaClass> internal =
        resideInAnyPackage(
            "..internal..",
            "..core.curve..",
            "..core.fips..",
            "..core.hash..",
            "..core.math..",
            "..core.keys..",
            "..core.merkle..",
            "..crystals.keys..",
            "..crystals.mlkem..",
            "..crystals.ring..");

    assertThat(
            ALL.stream()
                .filter(
                    type ->
                        type.getModifiers().contains(JavaModifier.PUBLIC) && !internal.test(type))
                .flatMap(type -> type.getCodeUnits().stream()))
        .filteredOn(
            method ->
                method.getModifiers().contains(JavaModifier.PUBLIC)
                    || method.getModifiers().contains(JavaModifier.PROTECTED))
        .isNotEmpty()
        .noneMatch(method -> method.getAllInvolvedRawTypes().stream().anyMatch(internal));
  }

  private static void mayUse(String user, String... allowed) {
    classes()
        .that()
        .resideInAPackage(user)
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(allowed).or(resideOutsideOfPackage("org.flexipq..")))
        .check(ALL);
  }
}
