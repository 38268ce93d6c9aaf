# shellcheck shell=bash
# Completion for macguffin-cli. A command's options come from its help, so none can be missed.

_macguffin_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} words

  if ((COMP_CWORD == 1)); then
    words='fill layout check export --help --version'
  elif [[ $word == -* ]]; then
    words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+')
  else
    return
  fi

  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _macguffin_cli macguffin-cli
