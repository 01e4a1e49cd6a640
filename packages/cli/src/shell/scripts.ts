import type { Shell } from '@acca/protocol/commands/operations';

/** Each asks `acca --complete=WORD EARLIER…`, which prints a candidate and its description on each line. */
export const COMPLETION_SCRIPTS: Record<Shell, string> = {
  bash: `_acca() {
  local candidate rest
  COMPREPLY=()
  while IFS=$'\\t' read -r candidate rest; do
    COMPREPLY+=("$(printf %q "$candidate")")
  done < <(command acca "--complete=\${COMP_WORDS[COMP_CWORD]}" "\${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null)
}
complete -o default -F _acca acca`,

  zsh: `_acca() {
  local line
  local -a candidates
  for line in \${(f)"$(command acca "--complete=$PREFIX" "\${(@Q)words[2,CURRENT-1]}" 2>/dev/null)"}; do
    candidates+=("\${\${line%%$'\\t'*}//:/\\\\:}:\${line#*$'\\t'}")
  done
  if (( $#candidates )); then _describe acca candidates; else _files; fi
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i; }
compdef _acca acca`,

  fish: `function __acca_complete
    set -l word (commandline -ct)
    set -l earlier (commandline -opc)
    set -l candidates (command acca "--complete=$word" $earlier[2..] 2>/dev/null)
    if set -q candidates[1]
        printf '%s\\n' $candidates
    else
        __fish_complete_path "$word"
    end
end
complete -c acca -f -a '(__acca_complete)'`,

  powershell: `Register-ArgumentCompleter -Native -CommandName acca -ScriptBlock {
  param($word, $ast, $cursor)
  $earlier = @($ast.CommandElements | Select-Object -Skip 1 |
    Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
  & acca "--complete=$word" @earlier 2>$null | ForEach-Object {
    $candidate, $description = $_ -split "\`t", 2
    [System.Management.Automation.CompletionResult]::new($candidate, $candidate, 'ParameterValue', "$description ")
  }
}`,
};

/** A shell remembers where a program was, so it is the file that is tested. `function` lets an alias of the name stay. */
function posixFunction(command: string, agent: string): string {
  return `function ${command} {
  if [ -z "\${ACCA_SESSION-}" ] && [ -x "$(unalias acca 2>/dev/null; command -v acca)" ]; then
    command acca run ${agent} "$@"
  else
    command ${command} "$@"
  fi
}`;
}

/** A function that runs the agent through acca, or bare if acca is gone or supervises this shell already. */
export const AGENT_FUNCTIONS: Record<Shell, (command: string, agent: string) => string> = {
  bash: posixFunction,
  zsh: posixFunction,

  fish: (command, agent) => `function ${command}
    if test -z "$ACCA_SESSION"; and command -q acca
        command acca run ${agent} $argv
    else
        command ${command} $argv
    end
end`,

  powershell: (command, agent) => `function global:${command} {
  $kinds = 'Application', 'ExternalScript'
  $program = Get-Command acca -CommandType $kinds -ErrorAction Ignore | Select-Object -First 1
  $words = @('run', '${agent}') + $args
  if ($env:ACCA_SESSION -or -not $program -or -not (Test-Path -LiteralPath $program.Source)) {
    $program = Get-Command ${command} -CommandType $kinds -ErrorAction Stop | Select-Object -First 1
    $words = $args
  }
  if ($MyInvocation.ExpectingInput) { $input | & $program @words } else { & $program @words }
}`,
};
