package org.flexipq.core.hash;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Shows what a hasher still holds. */
final class Leftovers {
  private Leftovers() {}

  /** Returns the numbers in every array that an object leads to through this package's classes. */
  static Set<Long> in(Object object) throws IllegalAccessException {
    Set<Long> numbers = new HashSet<>();
    List<Object> parts = new ArrayList<>();
    for (int i = 0; object.getClass().isArray() && i < Array.getLength(object); i++) {
      if (Array.get(object, i) instanceof Number number) {
        numbers.add(number.longValue());
      } else {
        parts.add(Array.get(object, i));
      }
    }
    for (Class<?> type = object.getClass();
        type.getPackage() == Leftovers.class.getPackage();
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          field.setAccessible(true);
          parts.add(field.get(object));
        }
      }
    }
    for (Object part : parts) {
      if (part != null) {
        numbers.addAll(in(part));
      }
    }
    return numbers;
  }
}
