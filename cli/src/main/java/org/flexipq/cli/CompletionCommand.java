package org.flexipq.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The verb {@code completion}.
 *
 * <p>The script offers only fixed words, and leaves file names to the shell, which quotes them.
 * Picocli's own script is not used, because it passes file names through {@code compgen -W}. That
 * expands them, and so runs the command in a name such as {@code release$(touch X).tar}.
 */
final class CompletionCommand extends Verb {
  private static final String SCRIPT =
      """
      #compdef flexipq
      # Completion of flexipq, for bash and zsh.

      # Takes the verb, the previous word and the current one, and sets "choices".
      # It fails where a file's name belongs.
      _flexipq_choices() {
        case "$1 $2" in
      %s
        esac
        case "$1 $3" in
      %s
          *) return 1 ;;
        esac
      }

      if [ -n "${ZSH_VERSION-}" ]; then
        _complete_flexipq() {
          local -a choices
          local verb=
          ((CURRENT > 2)) && verb=$words[2]
          if _flexipq_choices "$verb" "$words[CURRENT-1]" "$PREFIX"; then
            compadd -a choices
          else
            _files
          fi
        }
        type compdef >/dev/null || { autoload -U compinit && compinit; }
        compdef _complete_flexipq flexipq
        # As the file _flexipq in the fpath, this script is run by the first completion itself.
        [[ ${funcstack[1]-} != _flexipq ]] || _complete_flexipq
      else
        _complete_flexipq() {
          local choice choices verb= current=${COMP_WORDS[COMP_CWORD]}
          ((COMP_CWORD > 1)) && verb=${COMP_WORDS[1]}
          COMPREPLY=()
          _flexipq_choices "$verb" "${COMP_WORDS[COMP_CWORD-1]}" "$current" || return 0
          compopt +o default 2>/dev/null
          for choice in "${choices[@]}"; do
            [[ $choice == "$current"* ]] && COMPREPLY+=("$choice")
          done
          return 0
        }
        complete -F _complete_flexipq -o default flexipq
      fi
      """;

  CompletionCommand() {
    super("Prints completion for bash and zsh: source <(flexipq completion)");
  }

  @Override
  int run() throws Failure {
    CommandSpec root = syntax.spec().root();
    List<String> afterOptions = new ArrayList<>();
    List<String> elsewhere = new ArrayList<>();
    elsewhere.add(offer(quoted(" -") + "*", optionsOf(root)));
    elsewhere.add(offer(quoted(" ") + "*", root.subcommands().keySet().stream()));
    root.subcommands()
        .forEach(
            (verb, command) -> {
              for (OptionSpec option : command.getCommandSpec().options()) {
                if (option.arity().max() > 0 && option.auxiliaryTypes()[0] != Path.class) {
                  afterOptions.add(offer(after(verb, option), valuesOf(option)));
                }
              }
              elsewhere.add(offer(quoted(verb + " -") + "*", optionsOf(command.getCommandSpec())));
            });
    SCRIPT
        .formatted(String.join("\n", afterOptions), String.join("\n", elsewhere))
        .lines()
        .forEach(this::say);
    return printed();
  }

  /** Returns a branch of a {@code case}. */
  private static String offer(String pattern, Stream<String> words) {
    return "    %s) choices=(%s); return ;;"
        .formatted(pattern, words.map(CompletionCommand::quoted).collect(joining(" ")));
  }

  private static String after(String verb, OptionSpec option) {
    return Stream.of(option.names()).map(name -> quoted(verb + " " + name)).collect(joining("|"));
  }

  private static Stream<String> optionsOf(CommandSpec command) {
    return command.options().stream().flatMap(option -> Stream.of(option.names()));
  }

  private static Stream<String> valuesOf(OptionSpec option) {
    return Stream.ofNullable(option.completionCandidates())
        .flatMap(values -> StreamSupport.stream(values.spliterator(), false));
  }

  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }
}
