package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.internal.Scheme;
import org.flexipq.contracts.SampleKeys;
import org.junit.jupiter.api.Test;

class StatefulSchemeTest {
  @Test
  void everyStatefulSchemeIsInTheReuseTests() throws Exception {
    List<Scheme> missing = new ArrayList<>();
    for (Scheme scheme : Scheme.all()) {
      if (SampleKeys.of(scheme).getPrivate() instanceof StatefulKey) {
        missing.add(scheme);
      }
    }
    for (StatefulScheme tested : StatefulScheme.values()) {
      missing.removeAll(tested.schemes());
    }

    assertThat(missing)
        .as("stateful schemes with no reuse tests: give each a constant in StatefulScheme")
        .isEmpty();
  }
}
