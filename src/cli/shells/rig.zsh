#compdef rig
# Completion for rig, from `rig completion zsh`.

_rig() {
  local program=${${(Q)words[1]}/#\~\//$HOME/}
  local -a offers
  offers=(${(f)"$("$program" --complete zsh "${(j: :)words[1,CURRENT-1]} $PREFIX" 2>/dev/null)"})
  if [[ $offers[1] == :files ]]; then
    compset -P '--[^=]#='
    _files
  else
    _describe -t values rig offers
  fi
}

# This file is either loaded from $fpath as the function itself, or sourced.
if [[ $funcstack[1] == _rig ]]; then
  _rig "$@"
else
  compdef _rig rig
fi
