# shellcheck shell=bash
# Completion for rig, from `rig completion bash`.

_rig() {
  mapfile -t COMPREPLY < <("${1/#\~\//$HOME/}" --complete bash "${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null)
  if [[ ${COMPREPLY[0]-} == :files ]]; then
    COMPREPLY=()
    compopt -o default
  fi
}

complete -F _rig rig
