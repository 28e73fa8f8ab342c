package org.flexipq.core.merkle;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;

/** Shows what a hypertree holds. */
final class Footprint {
  private Footprint() {}

  /**
   * Estimates the heap that an object keeps: 16 bytes each, 4 for each field, and all arrays. It
   * adds all that it finds to {@code seen}.
   */
  static long bytesIn(Object object, Set<Object> seen) throws IllegalAccessException {
    if (object == null || !seen.add(object)) {
      return 0;
    }
    if (object instanceof byte[] bytes) {
      return 16 + bytes.length;
    }
    List<Object> parts = new ArrayList<>();
    if (object instanceof Object[] array) {
      parts.addAll(Arrays.asList(array));
    } else if (object instanceof Collection<?> collection) {
      parts.addAll(collection);
    } else if (object instanceof Map<?, ?> map) {
      parts.addAll(map.values());
    } else if (object instanceof AtomicReference<?> reference) {
      parts.add(reference.get());
    } else if (object instanceof AtomicReferenceArray<?> array) {
      IntStream.range(0, array.length()).forEach(i -> parts.add(array.get(i)));
    } else if (!(object instanceof AtomicInteger)) {
      assertThat(object.getClass().getName()).matches("org\\.flexipq\\..*");
      for (Field field : object.getClass().getDeclaredFields()) {
        field.setAccessible(true);
        parts.add(
            Modifier.isStatic(field.getModifiers()) || field.getType().isPrimitive()
                ? null
                : field.get(object));
      }
    }
    long size = 16 + 4L * parts.size();
    for (Object part : parts) {
      size += bytesIn(part, seen);
    }
    return size;
  }
}
