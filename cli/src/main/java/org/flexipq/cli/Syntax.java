package org.flexipq.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Declares a verb's arguments. Each supplier gives its value once the command line is parsed.
 *
 * <p>Picocli's annotations would be shorter, but the proxies that JDK 17 generates for them keep
 * its optimising compiler busy for half a second, just when the hash loops need it.
 *
 * <p>No lambda on the way to a verb mentions a type of picocli. Its classes are built for Java 5,
 * and such a lambda would keep both itself and that type out of the launcher's class archive.
 */
final class Syntax {
  private final CommandSpec spec = CommandSpec.create();

  private record ValueOf<T>(ArgSpec argument) implements Supplier<T> {
    @Override
    public T get() {
      return argument.getValue();
    }
  }

  /** The first paragraph of the description also stands in the list of all verbs. */
  Syntax(String... description) {
    spec.usageMessage().description(description).sortOptions(false);
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Shows this help.").build());
  }

  CommandSpec spec() {
    return spec;
  }

  /** Declares an option by its names and the label of its value, as in "-k --key KEY". */
  <T> Supplier<T> required(Class<T> type, String form, String description) {
    return add(option(type, form, description).required(true).build());
  }

  /** Declares a required option that may be given more than once. */
  <T> Supplier<List<T>> repeated(Class<T> type, String form, String description) {
    var option = option(List.class, form, description).auxiliaryTypes(type);
    return add(option.required(true).build());
  }

  /** Declares a required option whose values the shell can complete. */
  Supplier<String> choice(Iterable<String> candidates, String form, String description) {
    var option = option(String.class, form, description).completionCandidates(candidates);
    return add(option.required(true).build());
  }

  /** Declares an option that may be left out, and whose values the shell can complete. */
  Supplier<Optional<String>> optionalChoice(
      Iterable<String> candidates, String form, String description) {
    var option = option(String.class, form, description).completionCandidates(candidates);
    return perhapsAbsent(add(option.build()));
  }

  <T> Supplier<Optional<T>> optional(Class<T> type, String form, String description) {
    return perhapsAbsent(add(option(type, form, description).build()));
  }

  /** Declares an option that may be given any number of times. */
  Supplier<List<String>> anyWords(String form, String description) {
    var option = option(List.class, form, description).auxiliaryTypes(String.class);
    return perhapsEmpty(add(option.build()));
  }

  /**
   * Declares a required option whose value is a {@link Path}, unless it is a special word. That
   * stays a {@link String}, as it may be no valid name of a file.
   */
  Supplier<Object> fileUnless(Predicate<String> isSpecial, String form, String description) {
    var option =
        option(Object.class, form, description)
            .auxiliaryTypes(Path.class)
            .converters(
                new ITypeConverter<Object>() {
                  @Override
                  public Object convert(String word) {
                    return isSpecial.test(word) ? word : Path.of(word);
                  }
                });
    return add(option.required(true).build());
  }

  Supplier<Boolean> flag(String name, String description) {
    return add(
        OptionSpec.builder(name)
            .type(boolean.class)
            .initialValue(false)
            .description(description)
            .build());
  }

  /** Declares the one file that follows the options. */
  Supplier<Path> file(String label, String description) {
    return add(positional(label, description).index("0").arity("1").type(Path.class).build());
  }

  /** Declares one or more files that follow the options. */
  Supplier<List<Path>> files(String label, String description) {
    var files =
        positional(label, description).arity("1..*").type(List.class).auxiliaryTypes(Path.class);
    return add(files.build());
  }

  /** Declares a file that may follow the options. */
  Supplier<Optional<Path>> optionalFile(String label, String description) {
    return optionalPositional(Path.class, label, description);
  }

  /** Declares a word that may follow the options. */
  Supplier<Optional<String>> optionalWord(String label, String description) {
    return optionalPositional(String.class, label, description);
  }

  /** Declares any number of files that follow the options. */
  Supplier<List<Path>> anyFiles(String label, String description) {
    var files =
        positional(label, description).arity("0..*").type(List.class).auxiliaryTypes(Path.class);
    return perhapsEmpty(add(files.required(false).build()));
  }

  /** Declares an option that may be left out, and that takes all the files which follow it. */
  Supplier<List<Path>> optionWithFiles(String form, String description) {
    var option = option(List.class, form, description).arity("1..*").auxiliaryTypes(Path.class);
    return perhapsEmpty(add(option.build()));
  }

  /** Returns all the files that the parsed command line names. */
  List<Path> paths() {
    return pathsExceptOf(null);
  }

  /** Returns the files that the parsed command line gives to be read: all but the output. */
  List<Path> inputs() {
    return pathsExceptOf(spec.findOption("--output"));
  }

  private List<Path> pathsExceptOf(@Nullable ArgSpec excluded) {
    List<Path> paths = new ArrayList<>();
    for (ArgSpec argument : spec.args()) {
      Object value = argument.equals(excluded) ? null : argument.getValue();
      for (Object each : value instanceof List<?> all ? all : Collections.singleton(value)) {
        if (each instanceof Path path) {
          paths.add(path);
        }
      }
    }
    return paths;
  }

  private <T> Supplier<Optional<T>> optionalPositional(
      Class<T> type, String label, String description) {
    var value = positional(label, description).index("0").arity("0..1").type(type);
    return perhapsAbsent(add(value.required(false).build()));
  }

  private <T> Supplier<T> add(ArgSpec argument) {
    spec.add(argument);
    return new ValueOf<>(argument);
  }

  private static <T> Supplier<Optional<T>> perhapsAbsent(Supplier<T> value) {
    return () -> Optional.ofNullable(value.get());
  }

  private static <T> Supplier<List<T>> perhapsEmpty(Supplier<List<T>> values) {
    return () -> Objects.requireNonNullElse(values.get(), List.of());
  }

  private static OptionSpec.Builder option(Class<?> type, String form, String description) {
    int label = form.lastIndexOf(' ');
    return OptionSpec.builder(form.substring(0, label).split(" ", -1))
        .paramLabel(form.substring(label + 1))
        .type(type)
        .description(description);
  }

  private static PositionalParamSpec.Builder positional(String label, String description) {
    return PositionalParamSpec.builder().paramLabel(label).required(true).description(description);
  }
}
