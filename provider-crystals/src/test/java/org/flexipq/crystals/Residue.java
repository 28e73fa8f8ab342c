package org.flexipq.crystals;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The arrays of numbers that an object can reach, to see whether they get wiped. */
public record Residue(List<Object> arrays) {
  /** Follows all fields of this module's classes, apart from those that have these names. */
  public static Residue in(Object root, String... notFollowed) throws IllegalAccessException {
    Residue residue = new Residue(new ArrayList<>());
    residue.collect(root, List.of(notFollowed));
    return residue;
  }

  public long nonZeroArrays() {
    return arrays.stream()
        .filter(
            array ->
                IntStream.range(0, Array.getLength(array))
                    .anyMatch(i -> Array.getDouble(array, i) != 0))
        .count();
  }

  private void collect(Object value, List<String> notFollowed) throws IllegalAccessException {
    if (value instanceof Object[] elements) {
      for (Object element : elements) {
        collect(element, notFollowed);
      }
    } else if (value != null && value.getClass().isArray()) {
      arrays.add(value);
    } else if (value != null && value.getClass().getName().startsWith("org.flexipq.crystals.")) {
      for (Field field : value.getClass().getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && !notFollowed.contains(field.getName())) {
          field.setAccessible(true);
          collect(field.get(value), notFollowed);
        }
      }
    }
  }
}
